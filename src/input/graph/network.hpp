#pragma once

#include "input/graph/graph.hpp"

#include <vector>

namespace whowins {

/// A directed graph whose parallel arcs are counted, not listed. The token on a vertex may leave
/// by that vertex's arcs and, if it has an *alias*, by the alias's arcs too.
struct Network {
  Graph graph;                   ///< The solver requires that no arc is listed twice.
  std::vector<Vertex> aliases{}; ///< For each vertex; `no_vertex` for none.
  Uses uses = Uses::Edges;
};

/// Converts a directed graph, merging its parallel arcs into counts. If moves use up vertices,
/// loops are dropped and every count is 1.
Network network_of(const Graph& graph, Uses uses);

/// For each vertex, the vertices that may leave by its arcs: itself, and those whose alias it is.
Adjacency users_of(const Network& network);

} // namespace whowins
