#pragma once

#include "base/text/lines.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::checker {

/// Reads a proof one line at a time. A line is a word and its arguments. A failed requirement
/// throws an `InputError` that quotes the line.
class ProofText {
public:
  explicit ProofText(text::Lines& lines) : lines_(lines) {}

  /// Advances past comments and blank lines, and returns the next line's word. Fails at the end of
  /// the text.
  std::string_view next();
  /// Makes `next` return the current line again.
  void put_back() { is_put_back_ = true; }
  /// Advances to the next line, which must have this word.
  void expect(std::string_view word);
  void require_no_arguments() const {
    require(arguments_.empty(), "expected nothing after the word");
  }
  /// Reads the line `end`, which must be the last.
  void expect_end();

  /// The argument as text, with its %XX escapes undone.
  std::string value() const;
  /// The arguments as numbers, each below `bound`. Valid until the next call.
  const std::vector<std::uint32_t>& numbers(std::uint64_t bound);
  /// Like the overload above, but there must be exactly `count` numbers.
  const std::vector<std::uint32_t>& numbers(std::uint64_t bound, std::size_t count);

  [[noreturn]] void fail(std::string_view cause) const;
  void require(bool holds, std::string_view cause) const {
    if (!holds)
      fail(cause);
  }

private:
  bool advance();

  text::Lines& lines_;
  std::string_view line_;
  std::string_view word_;
  std::string_view arguments_;
  std::vector<std::uint32_t> numbers_;
  bool is_put_back_ = false;
};

} // namespace whowins::checker
