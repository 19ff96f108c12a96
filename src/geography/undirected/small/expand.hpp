// Move generation for undirected edge geography on at most 16 vertices, in vector code. It prunes
// by kernels and won vertices, merges isomorphic children, and takes their priors from the guide.
#pragma once

#include "geography/undirected/small/lanes.hpp"
#include "search/cursor.hpp"

#include <vector>

namespace whowins::geography {

/// `Cursor::expand` for a graph of at most 16 vertices. Every width gives the same children.
void expand_small(const SmallGraph& position, std::vector<Child>& children,
                  Width max_width = Width::Wide);

} // namespace whowins::geography
