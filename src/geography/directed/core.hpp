#pragma once

#include "geography/directed/retrograde.hpp"
#include "geography/snapshot.hpp"
#include "input/graph/network.hpp"

namespace whowins::geography {

/// The part of directed geography that the token game leaves drawn, and what its starts have in
/// common (docs/internals/theory.md).
class Core {
public:
  Core(const Network& network, std::span<const TokenValue> token_values);

  std::span<const Adjacency::Link> arcs_from(Vertex vertex) const { return outgoing_[vertex]; }
  /// The number of the vertex's strongly connected component.
  Vertex component(Vertex vertex) const { return components_[vertex]; }
  /// Whether the arc leaves its component. The game after it is then that of its target as a start.
  /// Never true where there are aliases.
  bool is_exit(Edge arc) const {
    return aliases_.empty() && component(arc.from) != component(arc.to);
  }
  /// A start with the same verdict: on a path without a choice, one of its first two vertices.
  Vertex representative(Vertex start) const { return representative_[start]; }

  /// The targets of the exits that play from `start` can reach, the farthest first, unless an
  /// earlier call has reached them.
  std::vector<Vertex> new_exit_targets(Vertex start);
  /// All that play from `start` can reach. It ends at an exit whose target has a verdict.
  Snapshot reach(Vertex start, const std::function<Verdict(Vertex)>& verdict_of);

private:
  void find_paths();

  Network network_;
  Adjacency outgoing_;
  std::vector<Edge> aliases_;
  std::vector<Vertex> components_;
  std::vector<Vertex> representative_;
  std::vector<bool> explored_;
  std::vector<bool> is_reached_; ///< All false between calls.
};

} // namespace whowins::geography
