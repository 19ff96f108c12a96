// Undirected edge geography on an adjacency matrix of bit sets, with the reductions that are
// applied after each move. "Undirected edge geography" in docs/internals/theory.md proves them.
#pragma once

#include "geography/undirected/bit_sets/vertex_set.hpp"
#include "search/ablation.hpp"

#include <array>
#include <cassert>
#include <optional>

namespace whowins::geography {

/// A position, with parallel edges and loops cancelled in pairs.
template <unsigned Capacity>
struct BitGraph {
  using Set = VertexSet<Capacity>;

  std::array<Set, Capacity> neighbours{}; ///< Never includes the vertex itself.
  Set looped;
  Set present; ///< The token's component. No other vertex has an edge or a loop.
  Vertex token = 0;

  BitGraph(const Graph& graph, Vertex start) : token(start) {
    for (const Edge edge : graph.edges)
      flip(edge);
    for (Vertex vertex = 0; vertex < graph.order; ++vertex)
      present.add(vertex);
    keep_token_component();
  }

  Set moves() const { return neighbours[token] | (looped & Set::of(token)); }

  Set neighbours_of(Vertex vertex) const { return neighbours[vertex]; }
  unsigned degree(Vertex vertex) const { return neighbours[vertex].size(); }
  bool has_loop(Vertex vertex) const { return looped.has(vertex); }
  /// The neighbour other than `one`, of a vertex that has exactly two.
  Vertex other_neighbour(Vertex vertex, Vertex one) const {
    return (neighbours[vertex] - Set::of(one)).first();
  }

  void play(Vertex target) {
    assert(moves().has(target));
    flip({token, target});
    token = target;
  }

  /// The vertices that can be reached from `start` without leaving `within`.
  Set reach(Vertex start, Set within) const {
    Set reached = Set::of(start);
    for (Set frontier = reached; !frontier.empty() && reached != within;) {
      Set next;
      for (const Vertex vertex : frontier)
        next |= neighbours[vertex];
      frontier = (next & within) - reached;
      reached |= frontier;
    }
    return reached;
  }

  void keep_token_component() {
    const Set component = reach(token, present);
    for (const Vertex vertex : present - component)
      neighbours[vertex] = {};
    looped &= component;
    present = component;
  }

  /// A *dead end* is a leaf without a loop. Whoever stands on its neighbour wins by moving there,
  /// so a move to that neighbour loses, and its edges are removed unless the token is on either
  /// vertex.
  template <class Report>
  void drop_dead_ends(Report report) {
    for (Set unchecked = present - looped; !unchecked.empty();) {
      const Vertex leaf = unchecked.first();
      unchecked.remove(leaf);
      if (neighbours[leaf].size() != 1 || leaf == token || neighbours[leaf].has(token))
        continue;
      const Vertex won = neighbours[leaf].first();
      assert(won != token && neighbours[won].has(leaf));
      report(Edge{won, leaf});
      unchecked |= neighbours[won] - looped;
      for (const Vertex other : neighbours[won])
        flip({won, other});
    }
  }

  /// Simplifies the position and keeps its verdict. Calls `report` with the edge into each dead end
  /// that it uses.
  template <class Report = void (*)(Edge)>
  void reduce(Report report = [](Edge) {}) {
    if (ablation::uses("dead-ends"))
      drop_dead_ends(report);
    keep_token_component();
  }

  /// Whether swapping two vertices maps the graph onto itself.
  bool twins(Vertex a, Vertex b) const {
    return looped.has(a) == looped.has(b) &&
           neighbours[a] - Set::of(b) == neighbours[b] - Set::of(a);
  }

  /// A lower-numbered neighbour of the token that is a twin of `target`, so that only one of the
  /// two moves needs a search.
  std::optional<Vertex> earlier_twin(Vertex target) const {
    for (const Vertex other : neighbours[token]) {
      if (other >= target || target == token)
        break;
      if (twins(target, other))
        return other;
    }
    return std::nullopt;
  }

private:
  void flip(Edge edge) {
    if (edge.is_loop()) {
      looped.flip(edge.from);
    } else {
      neighbours[edge.from].flip(edge.to);
      neighbours[edge.to].flip(edge.from);
    }
  }
};

} // namespace whowins::geography
