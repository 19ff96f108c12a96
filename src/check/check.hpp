// The proof checker. With the readers, this folder is all that a verdict's sceptic must trust.
// docs/proof-format.md defines each step, and says why it is sound.
#pragma once

#include "text/lines.hpp"

#include <string>

namespace whowins::check {

struct Verified {
  std::string result; ///< As the solver prints it: "Win", "Lose", "Draw", or z-cut's coins.
  std::string claim;  ///< In words.
};

/// Throws `text::InputError`, naming the line and the cause, unless the proof holds for the input.
Verified verify(text::Lines& input, text::Lines& proof);

} // namespace whowins::check
