#pragma once

#include "input/graph/assembly.hpp"

#include <string>
#include <string_view>

namespace whowins::graph {

/// Splits Graphviz's DOT language into tokens, with one token of lookahead.
class DotLexer {
public:
  explicit DotLexer(text::Lines& input) : input_(input) { advance(); }

  bool at_end() const { return kind_ == TokenClass::End; }
  bool at_id() const { return kind_ == TokenClass::Id; }
  /// Whether the token is this punctuation, or this keyword in any case.
  bool at(std::string_view symbol) const { return kind_ == TokenClass::Symbol && text_ == symbol; }
  Origin here() const { return origin(input_, line_); }

  /// Steps over the token if it is `symbol`.
  bool accept(std::string_view symbol);
  void expect(std::string_view symbol);
  /// Steps over an identifier, and returns it without its quotes.
  std::string take_id();
  [[noreturn]] void refuse(std::string_view expected) const;

private:
  enum class TokenClass : std::uint8_t { End, Id, Symbol };

  void advance();
  bool next_line();
  bool skip_blanks();
  void skip_block_comment();
  void scan_word();
  void scan_quoted();
  void scan_html();
  char take_enclosed(std::string_view what);

  text::Lines& input_;
  std::string_view rest_; ///< What is left of the current line.
  TokenClass kind_ = TokenClass::End;
  std::string text_;
  std::size_t line_ = 0;
};

} // namespace whowins::graph
