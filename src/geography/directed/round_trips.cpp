#include "geography/directed/round_trips.hpp"

#include <algorithm>

namespace whowins::geography {

WithoutRoundTrips::WithoutRoundTrips(const Network& game, proof::Script* script)
    : network{{game.graph.order, {}, true}, game.aliases} {
  const Graph& graph = game.graph;
  const Adjacency outgoing(graph);
  const Adjacency incoming = Adjacency::incoming(graph);
  const Adjacency users = users_of(game);
  // For each vertex, the copies of its arc to `from` that may cancel.
  std::vector<std::uint32_t> reverse_copies(graph.order);
  for (const Vertex from : polled(graph.order)) {
    for (const auto [source, arc] : polled(incoming[from]))
      reverse_copies[source] =
          users[from].size() + users[source].size() == 2 ? graph.count(arc) : 0;
    for (const auto [to, arc] : polled(outgoing[from])) {
      const std::uint32_t copies = graph.count(arc);
      const std::uint32_t paired =
          std::min(to == from ? copies / 2 * 2 : copies, reverse_copies[to]);
      if (paired > 0 && from <= to && script != nullptr)
        script->step("round-trip", std::array{from, to, to, from});
      if (paired < copies)
        network.graph.add({from, to}, copies - paired);
      else
        cancelled.push_back(Edge{from, to}.code());
    }
    for (const Adjacency::Link link : polled(incoming[from]))
      reverse_copies[link.to] = 0;
  }
  std::ranges::sort(cancelled, polled_less);
}

bool WithoutRoundTrips::has_cancelled(Edge arc) const {
  return std::ranges::binary_search(cancelled, arc.code());
}

} // namespace whowins::geography
