#pragma once

#include "geography/undirected/bit_sets/vertex_set.hpp"
#include "search/ablation.hpp"

#include <array>
#include <cassert>
#include <optional>

namespace whowins::geography {

/// A position of undirected edge geography, with parallel edges and loops cancelled in pairs.
template <unsigned Capacity>
struct BitGraph {
  using Set = VertexSet<Capacity>;

  std::array<Set, Capacity> neighbours{}; ///< Never includes the vertex itself.
  Set looped;
  Set present; ///< The token's component; all other vertices are bare.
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
  /// Of a vertex that has two.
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

  /// Whoever steps next to a dead end loses, so such vertices go, unless the token is on one.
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

  /// Calls `report` with the edge into each dead end that it uses.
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

  /// A lower neighbour of the token, to which a move is as good as one to `target`.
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
