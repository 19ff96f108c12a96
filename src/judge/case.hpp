#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace whowins::judge {

enum class Contest : std::uint8_t { Dance, Devu, Zcut };

struct Case {
  /// Lower-case letters, digits and hyphens, in a built-in suite.
  std::string name;
  /// In the judge's format. A z-cut board is followed by the computer's plan, a line a round:
  /// `hor`, `ver`, or `best` for the cut that leaves the player the least.
  std::string input;
  /// "Win" or "Lose"; for z-cut, the value of the board.
  std::string answer;
  /// Legal, but spaced in unusual ways.
  bool irregular = false;
  /// Out of reach of plain minimax, or beyond the original limits.
  bool hard = false;
};

/// The built-in cases, from tiny to large. The same seed gives the same ones on any platform.
std::vector<Case> suite(Contest contest, std::uint64_t seed, bool with_hard);

} // namespace whowins::judge
