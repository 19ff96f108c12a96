#pragma once

#include <charconv>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>

namespace whowins::problems {

/// Reads test data that has one spelling only: each token is followed by exactly the separator that
/// the caller names, and a number has no plus sign or leading zero.
class StrictReader {
public:
  explicit StrictReader(std::FILE* file) {
    if (file == nullptr)
      throw std::runtime_error("cannot open the test data");
    for (int byte = 0; (byte = std::getc(file)) != EOF;)
      text_ += static_cast<char>(byte);
  }

  std::string_view word(char separator) {
    if (at_ > 0 && text_[at_ - 1] == '\n')
      ++line_;
    const std::size_t start = at_;
    while (at_ < text_.size() && text_[at_] > ' ')
      ++at_;
    if (at_ == start)
      fail(at_ == text_.size() ? "the input ends too soon" : "a stray space or other character");
    if (text_[at_++] != separator)
      fail(separator == ' ' ? "expected a space" : "expected the end of the line");
    return std::string_view(text_).substr(start, at_ - 1 - start);
  }

  int number(std::string_view name, int least, int most, char separator) {
    const std::string_view digits = word(separator);
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (digits != std::to_string(value) || value < least || value > most)
      fail(std::string(name) + " must be a plain number from " + std::to_string(least) + " to " +
           std::to_string(most));
    return value;
  }

  void end() const {
    if (at_ < text_.size())
      fail("nothing may follow this line");
  }

  std::string_view text_so_far() const { return std::string_view(text_).substr(0, at_); }

  [[noreturn]] void fail(const std::string& cause) const {
    throw std::runtime_error("line " + std::to_string(line_) + ": " + cause);
  }

private:
  std::string text_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
};

} // namespace whowins::problems
