#include "input/graph/network.hpp"

namespace whowins {

Network network_of(const Graph& graph, Uses uses) {
  Network network{{graph.order, {}, true}, std::vector(graph.order, no_vertex), uses};
  Graph& arcs = network.graph;
  const Adjacency adjacency(graph);
  std::vector<EdgeId> last_arc_into(graph.order, UINT32_MAX);
  for (const Vertex from : polled(graph.order)) {
    for (const auto [to, edge] : polled(adjacency[from])) {
      EdgeId& arc = last_arc_into[to];
      if (arc != UINT32_MAX && arcs.edges[arc].from == from) {
        arcs.counts[arc] += uses == Uses::Edges ? graph.count(edge) : 0;
      } else if (uses == Uses::Edges || from != to) {
        arc = static_cast<EdgeId>(arcs.edges.size());
        arcs.edges.push_back({from, to});
        arcs.counts.push_back(uses == Uses::Edges ? graph.count(edge) : 1);
      }
    }
  }
  return network;
}

Adjacency users_of(const Network& network) {
  Graph links{network.graph.order, {}, true};
  for (const Vertex vertex : polled(links.order)) {
    links.edges.push_back({vertex, vertex});
    if (network.aliases[vertex] != no_vertex)
      links.edges.push_back({network.aliases[vertex], vertex});
  }
  return Adjacency(links);
}

} // namespace whowins
