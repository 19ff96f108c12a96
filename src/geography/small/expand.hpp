#pragma once

#include "geography/small/lanes.hpp"
#include "search/types.hpp"

#include <vector>

namespace whowins::geography {

/// `Cursor::expand` for a graph of at most 16 vertices.
void expand_small(const SmallGraph& position, std::vector<Child>& children);

} // namespace whowins::geography
