#pragma once

#include "geography/undirected/small/lanes.hpp"
#include "search/cursor.hpp"

#include <vector>

namespace whowins::geography {

/// `Cursor::expand` for a graph of at most 16 vertices. Every width gives the same children.
void expand_small(const SmallGraph& position, std::vector<Child>& children,
                  Width most = Width::Wide);

} // namespace whowins::geography
