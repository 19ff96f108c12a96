#pragma once

#include "geography/live_graph.hpp"

#include <whowins/verdict.hpp>

#include <functional>
#include <optional>

namespace whowins::geography {

/// The nodes for a bridge's far side. One that resists is left to a search that may not need it.
inline constexpr std::uint64_t bridge_nodes = 20'000;

struct Bridge {
  Vertex near;
  Adjacency::Link crossing;
  std::size_t first_behind; ///< The bridges from this index up to its own lie on its far side.
};

/// Lists each bridge after those behind it, as seen from the token, by Tarjan's low links.
std::vector<Bridge> find_bridges(const LiveGraph& graph, Vertex token);

/// Settles the bridges of an undirected graph, farthest from the token first. `decide` gets each
/// and its far side, and may answer `Unknown`, which leaves that bridge alone. A bridge that loses
/// is struck out, and so are all edges at the near end of one that wins. Returns the far end of a
/// winning bridge at the token itself. Takes linear time, apart from `decide`.
std::optional<Vertex> cut_bridges(LiveGraph& graph, Vertex token,
                                  const std::function<Verdict(Edge, const Subgraph&)>& decide);

} // namespace whowins::geography
