#pragma once

#include "input/graph/graph.hpp"

#include <vector>

namespace whowins::geography {

/// What can be reached from one vertex, renumbered so that this vertex is 0.
struct Subgraph {
  Graph graph;
  std::vector<Vertex> names; ///< Each vertex's number in the whole graph.
};

/// A graph from which edges are struck out.
class LiveGraph {
public:
  explicit LiveGraph(const Graph& graph)
      : directed_(graph.directed), adjacency_(graph), struck_(graph.edges.size()),
        local_(graph.order, no_vertex) {}

  Vertex order() const { return static_cast<Vertex>(local_.size()); }
  /// Includes the links that are struck out.
  std::span<const Adjacency::Link> links(Vertex vertex) const { return adjacency_[vertex]; }
  bool struck(EdgeId edge) const { return struck_[edge]; }
  void set_struck(EdgeId edge, bool struck) { struck_[edge] = struck; }

  /// Takes time in the size of the part, not of the graph. It enters none of the `walls`, which
  /// is empty or has a flag for each vertex.
  Subgraph subgraph_from(Vertex start, const std::vector<bool>& walls = {});

private:
  bool directed_;
  Adjacency adjacency_;
  std::vector<bool> struck_;
  std::vector<Vertex> local_; ///< All `no_vertex` between calls.
};

} // namespace whowins::geography
