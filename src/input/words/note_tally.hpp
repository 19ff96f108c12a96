#pragma once

#include "base/text/lines.hpp"
#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace whowins::words {

/// Counts the cases of one kind in a file, so that one note reports them all and quotes the first.
class NoteTally {
public:
  void add(std::size_t line, std::string_view example) {
    if (count_++ == 0) {
      line_ = line;
      example_ = text::quote(example);
    }
  }

  std::size_t count() const { return count_; }
  text::Place first_place() const { return {line_}; }
  const std::string& example() const { return example_; }

  /// Emits a note like "skipped 2 words with no letter, such as '42'", unless there was no case.
  void note(const text::Lines& lines, std::string_view verb, std::string_view noun,
            std::string_view reason) const {
    if (count_ > 0)
      lines.note(first_place(), fmt::format("{} {} {}{} {}", verb, text::counted(count_, noun),
                                            reason, count_ == 1 ? ":" : ", such as", example_));
  }

private:
  std::size_t count_ = 0;
  std::size_t line_ = 0;
  std::string example_;
};

} // namespace whowins::words
