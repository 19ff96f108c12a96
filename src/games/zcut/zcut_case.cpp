#include "games/zcut/zcut_case.hpp"

#include "base/text/strings.hpp"
#include "games/problem.hpp"

#include <fmt/core.h>

namespace whowins::games {

ZcutCase ZcutCase::parse(const std::string& input) {
  text::Lines lines = lines_of_case(input);
  input::Tokens tokens(lines);
  const auto next = [&tokens] {
    return static_cast<std::uint32_t>(tokens.next_number("a number", 0, UINT32_MAX));
  };
  ZcutCase game{next()};
  for (std::uint32_t left = next(); left > 0; --left)
    game.coins.push_back({next() - 1, next() - 1});
  game.read_plan(tokens);
  return game;
}

void ZcutCase::read_plan(input::Tokens& tokens) {
  while (tokens.next() != input::TokenKind::End) {
    const std::string word = text::ascii_lower(tokens.text());
    if (word != "best" && word != "ver" && word != "hor")
      tokens.fail("expected hor, ver or best, but found " + text::quote(tokens.text()));
    plan.push_back(word == "best" ? std::nullopt
                                  : std::optional(word == "ver" ? rules::Cut::Vertical
                                                                : rules::Cut::Horizontal));
  }
}

rules::Board ZcutCase::board() const {
  rules::Board board(rounds);
  for (const rules::Field coin : coins)
    board.add_coin(coin.x, coin.y);
  return board;
}

std::string ZcutCase::board_text() const {
  std::string text = fmt::format("{} {}\n", rounds, coins.size());
  for (const rules::Field coin : coins)
    text += fmt::format("{} {}\n", coin.x + 1, coin.y + 1);
  return text;
}

std::string ZcutCase::text() const {
  std::string text = board_text();
  for (const auto cut : plan)
    text += fmt::format("{}\n", cut ? name(*cut) : "best");
  return text;
}

std::vector<rules::Field> random_coins(unsigned rounds, std::uint64_t count, Random& random) {
  const std::uint64_t side = std::uint64_t{1} << rounds;
  if (count > side * side)
    throw InputError::about("coins", fmt::format("the board has only {} fields", side * side));
  std::vector<rules::Field> coins;
  for (const std::uint64_t field : random.sample(side * side, count))
    coins.push_back(
        {static_cast<std::uint32_t>(field / side), static_cast<std::uint32_t>(field % side)});
  return coins;
}

} // namespace whowins::games
