// Checks a `ranges` step, a chain of lemmas that each give a verdict for whole ranges of edge
// counts. "Ranges" in docs/internals/proof-format.md defines the step, and "Ranges of counts" in
// docs/internals/theory.md proves its two rules.
#pragma once

#include "check/arena.hpp"
#include "check/proof_text.hpp"

namespace whowins::checker {

/// Reads the lemmas of a `ranges` step, up to its `covered`. Fails unless the last of them shows
/// that the player to move in the arena wins or, if `wins` is false, loses.
void verify_ranges(const Arena& arena, bool wins, ProofText& proof);

} // namespace whowins::checker
