#pragma once

#include "geography/live_graph.hpp"

#include <whowins/verdict.hpp>

#include <functional>
#include <optional>

namespace whowins::geography {

/// Settles the bridges of an undirected graph, farthest from the token first. `decide` gets each
/// and its far side, and may answer `Unknown`, which leaves that bridge alone. A bridge that loses
/// is struck out, and so are all edges at the near end of one that wins. Returns the far end of a
/// winning bridge at the token itself. Takes linear time, apart from `decide`.
std::optional<Vertex> cut_bridges(LiveGraph& graph, Vertex token,
                                  const std::function<Verdict(Edge, const Part&)>& decide);

} // namespace whowins::geography
