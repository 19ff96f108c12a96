#include "input/graph/graph.hpp"

#include <numeric>

namespace whowins {

Graph without_vertex(Graph graph, Vertex vertex) {
  graph.counts.clear();
  std::erase_if(graph.edges,
                [vertex](Edge edge) { return edge.from == vertex || edge.to == vertex; });
  return graph;
}

Adjacency::Adjacency(const Graph& graph, bool reversed) : first_(std::size_t{graph.order} + 1) {
  const auto for_each_link = [&](auto visit) {
    for (auto id = static_cast<EdgeId>(graph.edges.size()); id-- > 0;) {
      poll_deadline();
      const Edge edge = reversed ? graph.edges[id].reversed() : graph.edges[id];
      visit(edge.from, Link{edge.to, id});
      if (!graph.directed && !edge.is_loop())
        visit(edge.to, Link{edge.from, id});
    }
  };
  for_each_link([this](Vertex from, Link) { ++first_[from]; });
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  links_.resize(first_.back());
  for_each_link([this](Vertex from, Link link) { links_[--first_[from]] = link; });
}

} // namespace whowins
