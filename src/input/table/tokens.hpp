#pragma once

#include "base/text/lines.hpp"

#include <cstdint>
#include <string_view>

namespace whowins::input {

enum class TokenKind : std::uint8_t { End, Number, Word, Open, Close };

/// Steps through the cells of a contest's input, which are whole numbers in rows of any length.
///
/// Spaces, commas, semicolons, bars and quotes separate tokens. `#` and `//` start a comment.
/// Before the first number, a line that starts with a word is a title, and is skipped with a note.
class Tokens {
public:
  /// Whether brackets are tokens, or separate like spaces.
  enum class Brackets : std::uint8_t { Ignored, Kept };

  explicit Tokens(text::Lines& lines, Brackets brackets = Brackets::Ignored)
      : lines_(lines), brackets_(brackets) {}

  /// Steps to the next token.
  TokenKind next(text::Lines::Enough enough = nullptr);

  /// Steps to the next token and returns its value. Fails unless it is a number in [least, most];
  /// `what` names it in the message.
  std::int64_t next_number(std::string_view what, std::int64_t least, std::int64_t most) {
    next();
    return number(what, least, most);
  }
  /// Like `next_number`, but for the current token.
  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most) const {
    if (kind_ != TokenKind::Number || value_ < least || value_ > most)
      refuse_number(what, least, most);
    return value_;
  }

  TokenKind kind() const { return kind_; }
  std::string_view text() const { return text_; }
  std::size_t line() const { return lines_.number(); }
  /// Like `place`, but counts columns in bytes, and so takes constant time.
  text::Place quick_place() const {
    return {line(), static_cast<std::size_t>(text_.data() - lines_.text().data()) + 1};
  }
  text::Place place() const {
    return kind_ == TokenKind::End ? lines_.place() : lines_.place(text_);
  }
  /// Whether an empty cell, as in "1,,2", lies between this token and the one before on its line.
  bool follows_empty_cell() const { return empty_cell_; }

  const text::Lines& lines() const { return lines_; }
  [[noreturn]] void fail(std::string_view cause) const { lines_.fail(place(), cause); }

private:
  TokenKind next_slow(text::Lines::Enough enough);
  bool scan();
  bool skip_title();
  [[noreturn]] void refuse_number(std::string_view what, std::int64_t least,
                                  std::int64_t most) const;

  text::Lines& lines_;
  Brackets brackets_;
  std::string_view rest_; ///< What is left of the current line.
  std::string_view text_;
  std::int64_t value_ = 0; ///< Clamped to ±10^18, which is beyond every limit.
  TokenKind kind_ = TokenKind::End;
  bool empty_cell_ = false;
  bool in_data_ = false;
};

// This is the fast path: nearly every token of a large file is digits between spaces or commas.
inline TokenKind Tokens::next(text::Lines::Enough enough) {
  poll_deadline();
  if (rest_.empty() && in_data_) {
    if (!lines_.next(enough))
      return kind_ = TokenKind::End;
    rest_ = lines_.text();
  }
  const char* const end = rest_.data() + rest_.size();
  const std::size_t comma = rest_.starts_with(',') ? 1 : 0;
  const char* const first = rest_.data() + comma + (rest_.substr(comma).starts_with(' ') ? 1 : 0);
  const char* last = first;
  std::uint64_t value = 0;
  for (; last != end && static_cast<unsigned char>(*last - '0') < 10; ++last)
    value = value * 10 + static_cast<unsigned char>(*last - '0');
  if (last == first || last - first > 18 || (last != end && *last != ' ' && *last != ','))
    return next_slow(enough);
  text_ = {first, last};
  rest_ = {last, end};
  value_ = static_cast<std::int64_t>(value);
  empty_cell_ = false;
  return kind_ = TokenKind::Number;
}

} // namespace whowins::input
