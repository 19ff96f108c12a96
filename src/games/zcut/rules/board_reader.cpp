#include "games/zcut/rules/board_reader.hpp"

#include "base/text/strings.hpp"
#include "games/rules/fingerprint.hpp"

#include <fmt/core.h>

namespace whowins::rules {
namespace {

std::optional<Cut> parse_cut(std::string_view word) {
  const std::string lower = text::ascii_lower(text::trim(word));
  for (const Cut cut : both_cuts)
    if (lower == name(cut))
      return cut;
  return std::nullopt;
}

} // namespace

Board read_board(input::Tokens& tokens) {
  Board board(static_cast<unsigned>(tokens.next_number("the size N", 0, Board::most_rounds)));
  const std::int64_t side = std::int64_t{1} << board.rounds();
  const std::int64_t promised = tokens.next_number("the number of coins M", 0, Board::most_coins);

  std::uint64_t repeats = 0;
  text::Place first_repeat;
  for (std::int64_t coins = 0; coins < promised; ++coins) {
    if (tokens.next() == input::TokenKind::End ||
        (tokens.kind() == input::TokenKind::Word && parse_cut(tokens.text())))
      tokens.fail(fmt::format("the list ends after {}, but M is {}",
                              text::counted(static_cast<std::uint64_t>(coins), "coin"), promised));
    const std::size_t line = tokens.line();
    const auto x = static_cast<std::uint32_t>(tokens.number("x", 1, side));
    if (tokens.next() == input::TokenKind::End || tokens.line() != line)
      tokens.lines().fail({line}, "a coin needs x and y on one line");
    const auto y = static_cast<std::uint32_t>(tokens.number("y", 1, side));
    if (!board.add_coin(x - 1, y - 1) && repeats++ == 0)
      first_repeat = {line};
  }
  if (repeats > 0)
    tokens.lines().note(first_repeat,
                        fmt::format("a field is listed twice, and holds one coin ({} in all)",
                                    text::counted(repeats, "repeat")));
  return board;
}

std::optional<Cut> read_cut(input::Tokens& tokens) {
  const input::TokenKind kind =
      tokens.next([](std::string_view start) { return parse_cut(start).has_value(); });
  if (kind == input::TokenKind::End)
    return std::nullopt;
  if (kind == input::TokenKind::Number)
    tokens.fail("expected hor or ver, but found a number: are there more coins than M?");
  const auto cut = parse_cut(tokens.text());
  if (!cut)
    tokens.fail(fmt::format("expected hor or ver, but found {}", text::quote(tokens.text())));
  return cut;
}

std::string fingerprint(const Board& board) {
  Fingerprint sum(board.rounds());
  for (const Field coin : polled(board.coins()))
    sum.add({coin.x, coin.y});
  return sum.text();
}

Board read_transcript(text::Lines& lines) {
  input::Tokens tokens(lines);
  Board board = read_board(tokens);
  while (read_cut(tokens)) {
  }
  return board;
}

} // namespace whowins::rules
