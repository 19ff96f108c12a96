// The *core* of directed geography is the part that the token game (retrograde.hpp) leaves drawn.
// Its strongly connected components and forced paths let starts share work. "Starts that share a
// verdict" in docs/internals/theory.md proves the rules.
#pragma once

#include "geography/directed/retrograde.hpp"
#include "geography/snapshot.hpp"
#include "input/graph/network.hpp"

namespace whowins::geography {

class Core {
public:
  Core(const Network& network, std::span<const TokenValue> token_values);

  std::span<const Adjacency::Link> arcs_from(Vertex vertex) const { return outgoing_[vertex]; }
  /// The number of the vertex's strongly connected component.
  Vertex component(Vertex vertex) const { return components_[vertex]; }
  /// Whether the arc is an *exit*: one that leaves its component. The position after an exit is
  /// that of its target as a start. A game with aliases has no exits.
  bool is_exit(Edge arc) const {
    return aliases_.empty() && component(arc.from) != component(arc.to);
  }
  /// A start with the same verdict. On a path of forced moves that is one of the first two
  /// vertices, and elsewhere it is `start` itself.
  Vertex representative(Vertex start) const { return representative_[start]; }

  /// Returns the targets of the exits that play from `start` can reach, in reverse topological
  /// order. Exits that an earlier call has seen are skipped.
  std::vector<Vertex> new_exit_targets(Vertex start);
  /// The subgraph that play from `start` can reach. It stops at each exit for whose target
  /// `verdict_of` knows a verdict.
  Snapshot reach(Vertex start, const std::function<Verdict(Vertex)>& verdict_of);

private:
  void find_forced_paths();

  Network network_;
  Adjacency outgoing_;
  std::vector<Edge> aliases_;
  std::vector<Vertex> components_;
  std::vector<Vertex> representative_;
  std::vector<bool> explored_;
  std::vector<bool> is_reached_; ///< All false between calls.
};

} // namespace whowins::geography
