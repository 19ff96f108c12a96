// Finds bridges by Tarjan's lowlink algorithm, and removes those whose far side can be decided.
// "Bridges" in docs/internals/theory.md proves that this keeps the verdict.
#pragma once

#include "geography/live_graph.hpp"

#include <whowins/verdict.hpp>

#include <functional>
#include <optional>

namespace whowins::geography {

/// The node budget for a bridge's far side. If that is too little, the bridge is left to the main
/// search, which may never need to cross it.
inline constexpr std::uint64_t bridge_nodes = 20'000;

struct Bridge {
  Vertex near; ///< The end on the token's side.
  Adjacency::Link crossing;
  std::size_t first_behind; ///< The bridges from this index up to its own lie on its far side.
};

/// Lists the bridges that the token can reach, each after all those on its far side.
std::vector<Bridge> find_bridges(const LiveGraph& graph, Vertex token);

/// Decides the bridges of an undirected graph, farthest from the token first. `decide` receives
/// each bridge and its far side. If it answers `Unknown`, that bridge stays, and so do those
/// between it and the token. A bridge that loses is removed, and so are all edges at the near
/// end of one that wins. If the token itself is on a winning bridge, returns its far end. Takes
/// linear time, apart from `decide`.
std::optional<Vertex> cut_bridges(LiveGraph& graph, Vertex token,
                                  const std::function<Verdict(Edge, const Subgraph&)>& decide);

} // namespace whowins::geography
