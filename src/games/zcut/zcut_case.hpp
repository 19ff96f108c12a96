#pragma once

#include "base/random.hpp"
#include "games/zcut/referee.hpp"
#include "input/table/tokens.hpp"

namespace whowins::games {

/// A z-cut board, with its coins in the order in which they are sent, and the computer's plan. In
/// its text the plan has a line a round: `hor`, `ver`, or `best` for the cut that leaves the least.
struct ZcutCase {
  unsigned rounds = 0;
  std::vector<rules::Field> coins{};
  Referee::Plan plan{};

  /// Needs the text of a `Case`.
  static ZcutCase parse(const std::string& input);

  void read_plan(input::Tokens& tokens);
  rules::Board board() const;
  std::string board_text() const;
  std::string text() const;
};

/// Distinct fields, in random order.
std::vector<rules::Field> random_coins(unsigned rounds, std::uint64_t count, Random& random);

} // namespace whowins::games
