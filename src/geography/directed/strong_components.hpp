#pragma once

#include "input/graph/graph.hpp"

namespace whowins::geography {

/// Numbers the strongly connected components, by Tarjan's algorithm, and gives each vertex's. No
/// arc leads to a higher number.
std::vector<Vertex> strong_components(const Adjacency& outgoing, Vertex order);

} // namespace whowins::geography
