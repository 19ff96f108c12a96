// Chooses between the two searches of a directed position: df-pn with a transposition table, and
// the search that learns lemmas. "Lemmas" in docs/internals/search.md says when each is used.
#pragma once

#include "geography/decision.hpp"
#include "geography/directed/directed_cursor.hpp"

namespace whowins::geography {

/// Searches a reduced position. The decision gives vertices by their names in the whole game. With
/// a script, this also writes the proof or throws `proof::Unfinished`.
Decision search_reduced(DirectedCursor& root, const Budget& budget, proof::Script* script);

} // namespace whowins::geography
