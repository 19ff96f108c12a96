#pragma once

#include "input/graph/graph.hpp"

#include <vector>

namespace whowins::geography {

/// The part of a graph that one vertex can reach, renumbered so that this vertex is 0.
struct Subgraph {
  Graph graph;
  std::vector<Vertex> names; ///< Each vertex's number in the whole graph.
};

/// A graph whose edges can be marked as removed, and restored.
class LiveGraph {
public:
  explicit LiveGraph(const Graph& graph)
      : directed_(graph.directed), adjacency_(graph), removed_(graph.edges.size()),
        local_(graph.order, no_vertex) {}

  Vertex order() const { return static_cast<Vertex>(local_.size()); }
  /// The vertex's links, including the removed ones.
  std::span<const Adjacency::Link> links(Vertex vertex) const { return adjacency_[vertex]; }
  bool is_removed(EdgeId edge) const { return removed_[edge]; }
  void set_removed(EdgeId edge, bool removed) { removed_[edge] = removed; }

  /// Returns what `start` can reach, in time proportional to the size of the result. `blocked` is
  /// empty, or has a flag for each vertex that must not be entered.
  Subgraph subgraph_from(Vertex start, const std::vector<bool>& blocked = {});

private:
  bool directed_;
  Adjacency adjacency_;
  std::vector<bool> removed_;
  /// Each vertex's number in the subgraph being built; all `no_vertex` between calls.
  std::vector<Vertex> local_;
};

} // namespace whowins::geography
