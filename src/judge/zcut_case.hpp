#pragma once

#include "judge/referee.hpp"
#include "text/lines.hpp"

namespace whowins::judge {

/// A z-cut board, with its coins in the order in which they are sent, and the computer's plan.
struct ZcutCase {
  unsigned rounds = 0;
  std::vector<rules::Field> coins{};
  Referee::Plan plan{};

  /// Needs the text of a `Case`.
  static ZcutCase parse(const std::string& input);

  rules::Board board() const;
  std::string board_text() const;
  std::string text() const;
};

} // namespace whowins::judge
