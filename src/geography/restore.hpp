#pragma once

#include "geography/snapshot.hpp"

#include <memory>

namespace whowins::geography {

/// A cursor on the position, which gives it the key that it had when the snapshot was taken.
/// Returns none if this release's reductions decide the position, or if its edges are too few for
/// its vertices to be worth the memory.
std::unique_ptr<Portable> restore(const Snapshot& snapshot);

} // namespace whowins::geography
