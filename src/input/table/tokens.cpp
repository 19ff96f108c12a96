#include "input/table/tokens.hpp"

#include "input/table/table.hpp"

#include <fmt/core.h>

namespace whowins::input {
namespace {

constexpr std::string_view openers = "{[(";
constexpr std::string_view separators = R"( ,;|"')";
constexpr std::string_view separators_and_brackets = R"( ,;|"'{[()]})";

/// Parses a signed integer. Accepts a typographic minus, and the ".0" that spreadsheets add.
std::optional<std::int64_t> whole_number(std::string_view text) {
  bool negative = false;
  for (const std::string_view sign : {"+", "-", "\u2212", "\u2013"}) {
    if (text.starts_with(sign)) {
      negative = sign != "+";
      text.remove_prefix(sign.size());
      break;
    }
  }
  const auto value = natural(text);
  return value ? std::optional(static_cast<std::int64_t>(*value) * (negative ? -1 : 1))
               : std::nullopt;
}

} // namespace

bool Tokens::scan() {
  const bool starts_line = rest_.data() == lines_.text().data();
  const std::string_view gap =
      take_separators(rest_, brackets_ == Brackets::Kept ? separators : separators_and_brackets);
  if (rest_.empty() || rest_.starts_with('#') || rest_.starts_with("//"))
    return false;
  empty_cell_ = !starts_line && gap.find_first_of(",;") != gap.find_last_of(",;");

  std::string_view after = rest_;
  const std::string_view cell = take_cell(after, separators_and_brackets);
  if (cell.empty()) {
    text_ = rest_.substr(0, 1);
    kind_ = openers.find(text_) != openers.npos ? TokenKind::Open : TokenKind::Close;
  } else {
    text_ = cell.substr(0, std::min(cell.find('#'), cell.find("//")));
    const auto value = whole_number(text_);
    kind_ = value ? TokenKind::Number : TokenKind::Word;
    value_ = value.value_or(0);
  }
  rest_.remove_prefix(text_.size());
  return true;
}

/// Skips the title that starts at the current word, which precedes the data. Returns false instead
/// if the word looks like a mistyped number.
bool Tokens::skip_title() {
  const std::size_t first = text_.find_first_not_of("+-.");
  if (first != std::string_view::npos && text::is_digit(text_[first]))
    return false;
  // In "nextLevel = {1, -1}" only the name is skipped.
  const std::string_view line = lines_.text();
  if (const std::size_t sign = line.find_last_of("=:");
      brackets_ == Brackets::Kept && sign != std::string_view::npos) {
    const std::string_view value = text::trim(line.substr(sign + 1));
    if (value.find_first_of(openers) == 0 && value.data() > text_.data()) {
      rest_ = value;
      return true;
    }
  }
  note_skipped(lines_, "a title");
  rest_ = {};
  return true;
}

TokenKind Tokens::next_slow(text::Lines::Enough enough) {
  for (;;) {
    while (!scan()) {
      rest_ = {};
      if (!lines_.next(enough))
        return kind_ = TokenKind::End;
      rest_ = lines_.text();
    }
    if (in_data_ || kind_ != TokenKind::Word || !skip_title()) {
      in_data_ = true;
      return kind_;
    }
  }
}

void Tokens::refuse_number(std::string_view what, std::int64_t least, std::int64_t most) const {
  if (kind_ == TokenKind::End)
    fail(fmt::format("the input ends before {}", what));
  if (kind_ != TokenKind::Number)
    fail(fmt::format("expected {}, a whole number, but found {}", what, text::quote(text_)));
  fail(fmt::format("{} must be from {} to {}, but is {}", what, least, most, text::quote(text_)));
}

} // namespace whowins::input
