#pragma once

#include "geography/decision.hpp"
#include "geography/directed/directed_cursor.hpp"

namespace whowins::geography {

/// Searches a reduced position by the method that suits it (docs/internals/search.md). The decision
/// speaks of vertices by their names. With a script it also writes the proof, or throws
/// `proof::Unfinished`.
Decision search_reduced(DirectedCursor& root, const Budget& budget, proof::Script* script);

} // namespace whowins::geography
