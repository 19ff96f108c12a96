// Adjacency lists with undoable removal, and an incremental Zobrist-style key. A removed edge is
// swapped past the end of its lists, as in a sparse set, so restoring it only lengthens them again.
#pragma once

#include "geography/edge_key.hpp"

#include <cassert>

namespace whowins::geography {

/// An undirected graph without parallel edges. Edges are restored in the reverse order of removal.
class ListGraph {
public:
  explicit ListGraph(const Graph& graph);

  /// The memory for such a graph, including what a cursor keeps for each vertex.
  static std::uint64_t bytes_for(std::uint64_t order, std::uint64_t edges) {
    return 56 * order + 2 * (sizeof(Vertex) + sizeof(HalfEdge)) * edges;
  }
  static std::uint64_t bytes_for(const Graph& graph) {
    return bytes_for(graph.order, graph.edges.size());
  }
  std::size_t bytes() const {
    return static_cast<std::size_t>(bytes_for(order(), targets_.size() / 2)) +
           removals() * sizeof(Edge);
  }

  Vertex order() const { return static_cast<Vertex>(lists_.size()); }
  /// The neighbours never include the vertex itself. A removal changes their order.
  std::span<const Vertex> neighbours_of(Vertex vertex) const {
    return {targets_.data() + lists_[vertex].first, lists_[vertex].degree};
  }
  std::uint32_t degree(Vertex vertex) const { return lists_[vertex].degree; }
  bool has_loop(Vertex vertex) const { return lists_[vertex].has_loop; }
  bool is_leaf(Vertex vertex) const { return degree(vertex) == 1 && !has_loop(vertex); }
  /// The neighbour other than `one`, of a vertex that has exactly two.
  Vertex other_neighbour(Vertex vertex, Vertex one) const {
    return neighbours_of(vertex)[0] ^ neighbours_of(vertex)[1] ^ one;
  }

  /// The sum of the hashes of the remaining edges, at one vertex or in the whole graph. An edge
  /// counts at both of its ends, with a different hash at each.
  Key key_at(Vertex vertex) const { return keys_[vertex]; }
  Key key() const { return key_; }

  /// Takes time in proportion to the smaller degree of the edge's ends.
  void remove(Edge edge);
  /// Removes the edge to the vertex's last neighbour, and returns that neighbour.
  Vertex remove_last(Vertex vertex);

  std::size_t removals() const { return removed_.size(); }
  void roll_back(std::size_t removals);

private:
  struct List {
    std::uint32_t first = 0;
    std::uint32_t degree = 0;
    bool has_loop = false;
  };

  /// One end of an edge. It moves with its entry of `targets_`.
  struct HalfEdge {
    Key key;
    std::uint32_t opposite;
  };

  void remove_at(Vertex vertex, std::uint32_t index);
  void remove_half(Vertex vertex, std::uint32_t index);
  void add_key(Vertex vertex, Key key) {
    keys_[vertex] += key;
    key_ += key;
  }

  std::vector<List> lists_;
  std::vector<Vertex> targets_; ///< In each list the removed entries come last, the latest first.
  std::vector<HalfEdge> halves_;
  std::vector<Key> keys_;
  Key key_;
  std::vector<Edge> removed_;
};

} // namespace whowins::geography
