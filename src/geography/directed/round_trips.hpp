// Cancels the round trips of directed edge geography once for all starts, where `ArcPosition` does
// so for one. "Round trips cancel" in docs/internals/theory.md has the proofs.
#pragma once

#include "input/graph/network.hpp"
#include "search/proof/script.hpp"

namespace whowins::geography {

/// A game with its pairs of opposite arcs and its pairs of loops removed. Every start keeps its
/// verdict, and so does a free opening. Arcs at a vertex that is another's alias are kept.
struct WithoutRoundTrips {
  /// If there is a script, it gets a step for each pair.
  explicit WithoutRoundTrips(const Network& game, proof::Script* script = nullptr);

  /// Whether the game had this arc, and no copy of it is left.
  bool has_cancelled(Edge arc) const;

  Network network;
  std::vector<std::uint64_t> cancelled; ///< The sorted codes of the arcs with no copy left.
};

} // namespace whowins::geography
