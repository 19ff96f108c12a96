#pragma once

#include "base/text/lines.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::checker {

/// A proof, a line at a time. A line is a word and its arguments.
class ProofText {
public:
  explicit ProofText(text::Lines& lines) : lines_(lines) {}

  /// Steps to the next line that is no comment, and returns its word. There must be one.
  std::string_view next();
  /// Makes `next` return the current line again.
  void put_back() { held_ = true; }
  /// Steps to a line that must have this word.
  void expect(std::string_view word);
  void require_no_arguments() const {
    require(arguments_.empty(), "expected nothing after the word");
  }
  /// The proof must end here.
  void expect_end();

  /// The argument as text, with its %XX escapes undone.
  std::string value() const;
  /// The arguments as numbers, each below `bound`. Valid until the next call.
  const std::vector<std::uint32_t>& numbers(std::uint64_t bound);
  /// The same, when there must be exactly `count`.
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
  bool held_ = false;
};

} // namespace whowins::checker
