#include "geography/directed/retrograde.hpp"

namespace whowins::geography {

std::vector<TokenValue> retrograde(const Graph& graph, bool misere) {
  const Adjacency incoming = Adjacency::incoming(graph);
  std::vector<std::uint32_t> hopes(graph.order); // Moves not yet known to lose.
  for (const Vertex vertex : polled(graph.order))
    for (const Adjacency::Link link : polled(incoming[vertex]))
      ++hopes[link.to];

  std::vector<TokenValue> token_values(graph.order);
  std::vector<Vertex> decided;
  for (const Vertex vertex : polled(graph.order)) {
    if (hopes[vertex] == 0) {
      token_values[vertex].verdict = misere ? Verdict::Win : Verdict::Lose;
      decided.push_back(vertex);
    }
  }
  // Lengths never fall along the queue: a win takes its shortest way, and a loss its longest.
  for (std::size_t next = 0; next < decided.size(); ++next) {
    const Vertex target = decided[next];
    const TokenValue token_value = token_values[target];
    for (const auto [source, edge] : polled(incoming[target])) {
      if (hopes[source] == 0)
        continue;
      hopes[source] = token_value.verdict == Verdict::Win ? hopes[source] - 1 : 0;
      if (hopes[source] > 0)
        continue;
      token_values[source] = {opposite(token_value.verdict), token_value.length + 1, target};
      decided.push_back(source);
    }
  }
  for (const Vertex target : polled(graph.order))
    if (hopes[target] > 0)
      for (const auto [source, edge] : polled(incoming[target]))
        if (hopes[source] > 0)
          token_values[source].next = target;
  return token_values;
}

std::vector<std::uint32_t> grundy_values(const Graph& graph) {
  const Adjacency outgoing(graph);
  const Adjacency incoming = Adjacency::incoming(graph);
  std::vector<std::size_t> unknown_options(graph.order);
  std::vector<Vertex> ready;
  for (const Vertex vertex : polled(graph.order))
    if (unknown_options[vertex] = outgoing[vertex].size(); outgoing[vertex].empty())
      ready.push_back(vertex);
  std::vector<std::uint32_t> values(graph.order, no_grundy);
  std::vector<Vertex> last_reached_from(graph.order + 1, no_vertex); // By value.
  for (std::size_t next = 0; next < ready.size(); ++next) {
    poll_deadline();
    const Vertex vertex = ready[next];
    for (const Adjacency::Link link : polled(outgoing[vertex]))
      last_reached_from[values[link.to]] = vertex;
    for (values[vertex] = 0; last_reached_from[values[vertex]] == vertex;)
      ++values[vertex];
    for (const Adjacency::Link link : polled(incoming[vertex]))
      if (--unknown_options[link.to] == 0)
        ready.push_back(link.to);
  }
  return values;
}

} // namespace whowins::geography
