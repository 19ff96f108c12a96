#pragma once

#include "geography/snapshot.hpp"
#include "search/checkpoint/format.hpp"

namespace whowins::geography {

/// A cursor on the position, which gives it the key that it had when the snapshot was taken.
/// Returns none if this release's reductions decide the position, or if its edges are too few for
/// its vertices to be worth the memory.
std::unique_ptr<GraphCursor> restore(const Snapshot& snapshot);

/// Reads what a `GraphCursor` or a store of lemmas has written.
checkpoint::StoredPart read_part(checkpoint::LineReader& reader);

} // namespace whowins::geography
