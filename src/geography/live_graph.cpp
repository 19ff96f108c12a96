#include "geography/live_graph.hpp"

namespace whowins::geography {

Subgraph LiveGraph::subgraph_from(Vertex start, const std::vector<bool>& blocked) {
  Subgraph part{{0, {}, directed_}, {start}};
  local_[start] = 0;
  for (Vertex from = 0; from < part.names.size(); ++from) {
    for (const auto [name, edge] : polled(adjacency_[part.names[from]])) {
      if (removed_[edge] || (!blocked.empty() && blocked[name] && name != start))
        continue;
      if (local_[name] == no_vertex) {
        local_[name] = static_cast<Vertex>(part.names.size());
        part.names.push_back(name);
      }
      if (directed_ || from <= local_[name])
        part.graph.edges.push_back({from, local_[name]});
    }
  }
  part.graph.order = static_cast<Vertex>(part.names.size());
  for (const Vertex name : polled(part.names))
    local_[name] = no_vertex;
  return part;
}

} // namespace whowins::geography
