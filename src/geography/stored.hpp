// Reads and writes geography's positions and lemmas as lines of a checkpoint. The format is under
// "A checkpoint of a built-in game, version 2" in docs/internals/checkpoint-formats.md.
#pragma once

#include "geography/snapshot.hpp"
#include "search/checkpoint/format.hpp"

namespace whowins::geography {

/// Returns a cursor on the position, with the key that it had when the snapshot was taken. Returns
/// null if this release's reductions decide the position, or if it has far more vertices than its
/// edges can touch, which would only waste memory.
std::unique_ptr<GraphCursor> restore(const Snapshot& snapshot);

/// Reads what a `GraphCursor` or a store of lemmas has written.
checkpoint::StoredPart read_part(checkpoint::LineReader& reader);

} // namespace whowins::geography
