#pragma once

#include "input/graph/graph.hpp"
#include "search/cursor.hpp"

namespace whowins::geography {

/// The Zobrist-style key of an edge. A position's key is a sum of these, so a move can update it
/// incrementally. The edge `{v, no_vertex}` stands for the token on v.
inline Key edge_key(Edge edge, std::uint64_t seed = 0) {
  return hash(std::as_bytes(std::span(&edge, 1)), seed);
}

} // namespace whowins::geography
