// The proof checker. To trust a checked verdict, one need trust only this folder, the input readers
// and the games' rules/ folders. docs/internals/proof-format.md defines each step, and says why it
// is sound.
#pragma once

#include "check/claim.hpp"

#include <string>

namespace whowins::checker {

struct Verified {
  std::string result; ///< As the solver prints it: "Win", "Lose", "Draw", or z-cut's coins.
  std::string claim;  ///< A sentence that says what was proved, and about which input.
};

using Games = std::span<const Rules* const>;

/// Throws `InputError`, naming the line and the cause, unless the proof holds for the input.
Verified verify(text::Lines& input, text::Lines& proof_lines, Games games);

} // namespace whowins::checker
