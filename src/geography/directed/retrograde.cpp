#include "geography/directed/retrograde.hpp"

namespace whowins::geography {

std::vector<TokenValue> retrograde(const Graph& graph, bool misere) {
  const Adjacency incoming = Adjacency::incoming(graph);
  // Moves not yet known to lose; 0 once decided.
  std::vector<std::uint32_t> open_moves(graph.order);
  for (const Vertex vertex : polled(graph.order))
    for (const Adjacency::Link link : polled(incoming[vertex]))
      ++open_moves[link.to];

  std::vector<TokenValue> token_values(graph.order);
  std::vector<Vertex> decided;
  for (const Vertex vertex : polled(graph.order)) {
    if (open_moves[vertex] == 0) {
      token_values[vertex].verdict = misere ? Verdict::Win : Verdict::Lose;
      decided.push_back(vertex);
    }
  }
  // The queue is in order of length, so a win gets its shortest line and a loss its longest.
  for (std::size_t next = 0; next < decided.size(); ++next) {
    const Vertex target = decided[next];
    const TokenValue token_value = token_values[target];
    for (const auto [source, edge] : polled(incoming[target])) {
      if (open_moves[source] == 0)
        continue;
      open_moves[source] = token_value.verdict == Verdict::Win ? open_moves[source] - 1 : 0;
      if (open_moves[source] > 0)
        continue;
      token_values[source] = {opposite(token_value.verdict), token_value.length + 1, target};
      decided.push_back(source);
    }
  }
  // The remaining vertices are drawn, and best play from each goes to another of them.
  for (const Vertex target : polled(graph.order))
    if (open_moves[target] > 0)
      for (const auto [source, edge] : polled(incoming[target]))
        if (open_moves[source] > 0)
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
  // For each value, the last vertex that had a move to it. This finds the mex without clearing.
  std::vector<Vertex> last_reached_from(graph.order + 1, no_vertex);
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
