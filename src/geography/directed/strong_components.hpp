// Tarjan's algorithm for strongly connected components. It keeps its own stack, since a path may be
// too long for recursion.
#pragma once

#include "input/graph/graph.hpp"

namespace whowins::geography {

/// Returns the number of each vertex's component. No arc leads to a higher number.
std::vector<Vertex> strong_components(const Adjacency& outgoing, Vertex order);

} // namespace whowins::geography
