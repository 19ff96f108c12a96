#pragma once

#include "base/random.hpp"
#include "games/zcut/referee.hpp"
#include "input/table/tokens.hpp"

namespace whowins::games {

/// A test case for z-cut: a board, with its coins in the order in which they are sent, and the
/// computer's plan. As text, the plan has one line per round: `hor`, `ver`, or `best` for the
/// optimal cut.
struct ZcutCase {
  unsigned rounds = 0;
  std::vector<rules::Field> coins{};
  Referee::Plan plan{};

  /// Parses a `Case::input`, which is trusted to be a legal case.
  static ZcutCase parse(const std::string& input);

  void read_plan(input::Tokens& tokens);
  rules::Board board() const;
  std::string board_text() const;
  std::string text() const;
};

/// Returns `count` distinct fields, in random order.
std::vector<rules::Field> random_coins(unsigned rounds, std::uint64_t count, Random& random);

} // namespace whowins::games
