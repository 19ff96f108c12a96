#pragma once

#include "geography/decision.hpp"
#include "search/session.hpp"

namespace whowins::geography {

/// The largest component that gets bit sets, and with them the kernel rule and symmetry.
inline constexpr Vertex most_bit_set_vertices = 256;

/// Looks for a kernel at the token, and after each move. Needs a graph that bit sets can hold.
Decision decide_by_kernel(const Graph& graph, Vertex token);

/// Decides undirected edge geography on any graph.
Decision decide_undirected_edge(const Graph& graph, Vertex token, search::Session& session,
                                search::Effort effort);

} // namespace whowins::geography
