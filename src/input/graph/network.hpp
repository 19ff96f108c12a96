#pragma once

#include "input/graph/graph.hpp"

#include <vector>

namespace whowins {

/// A directed graph whose parallel arcs are counted, not listed. The token on a vertex may leave
/// by that vertex's arcs and, if it has an *alias*, by the alias's arcs too.
struct Network {
  Graph graph;                   ///< For the solver, no arc occurs twice.
  std::vector<Vertex> aliases{}; ///< For each vertex; `no_vertex` for none.
  Uses uses = Uses::Edges;
};

/// Needs a directed graph. Where vertices are used up, loops and repeats are left out.
Network network_of(const Graph& graph, Uses uses);

/// Leads from each vertex to those that may leave by its arcs: itself, and those it is the alias
/// of.
Adjacency users_of(const Network& network);

} // namespace whowins
