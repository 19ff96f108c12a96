// Checks the steps of a geography proof by replaying them on an `Arena`, depth first with an
// explicit stack. "Conclusions" and "Rewrites" in docs/internals/proof-format.md define the steps.
#pragma once

#include "check/arena.hpp"
#include "check/proof_text.hpp"

namespace whowins::checker {

/// Reads the steps of one proof. Fails unless they show that the player to move in the arena wins
/// or, if `wins` is false, loses.
void replay(Arena& arena, bool wins, ProofText& proof);

} // namespace whowins::checker
