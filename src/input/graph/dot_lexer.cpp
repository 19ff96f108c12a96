#include "input/graph/dot_lexer.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace whowins::graph {
namespace {

bool is_dot_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

bool is_dot_word_character(char c) {
  return is_dot_letter(c) || text::is_digit(c) || c == '.';
}

bool is_keyword(std::string_view word) {
  static constexpr std::array<std::string_view, 6> keywords{"digraph", "edge",   "graph",
                                                            "node",    "strict", "subgraph"};
  return word.size() >= 4 && word.size() <= 8 &&
         std::ranges::count(keywords, text::ascii_lower(word)) > 0;
}

bool is_dot_numeral(std::string_view word) {
  word.remove_prefix(word.starts_with('-') ? 1 : 0);
  const auto digits = std::ranges::count_if(word, text::is_digit);
  return digits > 0 && digits + (word.find('.') != std::string_view::npos) == std::ssize(word);
}

} // namespace

bool DotLexer::accept(std::string_view symbol) {
  if (!at(symbol))
    return false;
  advance();
  return true;
}

void DotLexer::expect(std::string_view symbol) {
  if (!accept(symbol))
    refuse(text::quote(symbol));
}

std::string DotLexer::take_id() {
  if (!at_id())
    refuse("a name");
  std::string id = std::move(text_);
  advance();
  return id;
}

void DotLexer::refuse(std::string_view expected) const {
  here().fail(fmt::format("expected {}, but found {}", expected,
                          at_end() ? "the end of the file" : text::quote(text_)));
}

void DotLexer::advance() {
  text_.clear();
  const bool more = skip_blanks();
  line_ = input_.number();
  kind_ = more ? TokenClass::Id : TokenClass::End;
  if (!more)
    return;
  const bool edge_operator = rest_.starts_with("--") || rest_.starts_with("->");
  if (rest_.front() == '"') {
    scan_quoted();
  } else if (rest_.front() == '<') {
    scan_html();
  } else if (!edge_operator && (rest_.front() == '-' || is_dot_word_character(rest_.front()))) {
    scan_word();
  } else {
    kind_ = TokenClass::Symbol;
    text_ = rest_.substr(0, edge_operator ? 2 : 1);
    rest_.remove_prefix(text_.size());
  }
}

bool DotLexer::next_line() {
  const bool more = input_.next();
  rest_ = more ? input_.text() : "";
  return more;
}

bool DotLexer::skip_blanks() {
  for (;;) {
    if (rest_.empty() || rest_.starts_with('#') || rest_.starts_with("//")) {
      if (!next_line())
        return false;
    } else if (rest_.starts_with("/*")) {
      skip_block_comment();
    } else if (const std::size_t length = text::space_length(rest_)) {
      rest_.remove_prefix(length);
    } else {
      return true;
    }
  }
}

void DotLexer::skip_block_comment() {
  const std::size_t opened = input_.number();
  for (rest_.remove_prefix(2); rest_.find("*/") == std::string_view::npos;)
    if (!next_line())
      input_.fail({opened}, "this comment is never closed");
  rest_.remove_prefix(rest_.find("*/") + 2);
}

void DotLexer::scan_word() {
  // Graphviz treats a non-ASCII space as a letter. Here it is a letter only inside a name.
  std::size_t length = 1;
  while (length < rest_.size() && is_dot_word_character(rest_[length]) &&
         (text::space_length(rest_.substr(length)) == 0 || !is_keyword(rest_.substr(0, length))))
    ++length;
  text_ = text::trim(rest_.substr(0, length));
  rest_.remove_prefix(length);

  // Graphviz would split "2a" or "a.1" into two nodes, which nobody means.
  if (is_dot_letter(text_.front()) ? text_.find('.') != std::string::npos : !is_dot_numeral(text_))
    here().fail(text::quote(text_) + " is neither a name nor a number: put it in double quotes");

  if (is_keyword(text_)) {
    kind_ = TokenClass::Symbol;
    text_ = text::ascii_lower(text_);
  }
}

/// A backslash escapes only a quote or a line's end, and "a" + "b" is one string.
void DotLexer::scan_quoted() {
  for (;;) {
    rest_.remove_prefix(1);
    for (char c = take_enclosed("quote"); c != '"'; c = take_enclosed("quote")) {
      if (c != '\\')
        text_ += c;
      else if (const char escaped = take_enclosed("quote"); escaped == '"')
        text_ += escaped;
      else if (escaped != '\n')
        text_ += {c, escaped};
    }
    if (!skip_blanks() || !rest_.starts_with('+'))
      return;
    rest_.remove_prefix(1);
    if (!skip_blanks() || !rest_.starts_with('"'))
      input_.fail("expected a quoted string after '+'");
  }
}

void DotLexer::scan_html() {
  rest_.remove_prefix(1);
  bool in_comment = false;
  for (std::size_t depth = 1;;) {
    const char c = take_enclosed("'<'");
    depth += c == '<' && !in_comment ? 1 : 0;
    in_comment =
        in_comment ? !(c == '>' && text_.ends_with("--")) : c == '<' && rest_.starts_with("!--");
    if (c == '>' && !in_comment && --depth == 0)
      return;
    text_ += c;
  }
}

/// The next character of a string, which may run over several lines.
char DotLexer::take_enclosed(std::string_view what) {
  if (rest_.empty()) {
    if (!next_line())
      here().fail(fmt::format("this {} is never closed", what));
    return '\n';
  }
  const char c = rest_.front();
  rest_.remove_prefix(1);
  return c;
}

} // namespace whowins::graph
