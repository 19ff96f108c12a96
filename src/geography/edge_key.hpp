#pragma once

#include "input/graph/graph.hpp"
#include "search/cursor.hpp"

namespace whowins::geography {

/// A key that changes with each move is kept as a sum of these. `{v, no_vertex}` is the token on v.
inline Key edge_key(Edge edge, std::uint64_t seed = 0) {
  return hash(std::as_bytes(std::span(&edge, 1)), seed);
}

} // namespace whowins::geography
