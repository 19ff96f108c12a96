#pragma once

#include "graph/graph.hpp"

#include <vector>

namespace whowins::proof {

/// A position of geography written out in the terms of its rules, so that another process, or
/// another release, can search it. Undirected, it is edge geography.
struct Snapshot {
  Graph graph;
  std::vector<std::uint32_t> counts{}; ///< For each edge.
  Uses uses = Uses::Edges;
  Vertex token = 0;
  std::vector<Edge> aliases{}; ///< From a vertex to its alias.
};

} // namespace whowins::proof
