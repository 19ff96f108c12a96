#include "geography/retrograde.hpp"

namespace whowins::geography {

std::vector<Fate> retrograde(const Graph& graph) {
  const Adjacency incoming = Adjacency::incoming(graph);
  std::vector<std::uint32_t> hopes(graph.order); // Moves not yet known to lose.
  for (Vertex vertex = 0; vertex < graph.order; ++vertex)
    for (const Adjacency::Link link : incoming[vertex])
      ++hopes[link.to];

  std::vector<Fate> fates(graph.order);
  std::vector<Vertex> decided;
  for (Vertex vertex = 0; vertex < graph.order; ++vertex) {
    if (hopes[vertex] == 0) {
      fates[vertex].verdict = Verdict::Lose;
      decided.push_back(vertex);
    }
  }
  // Lengths never fall along the queue: a win takes its shortest way, and a loss its longest.
  for (std::size_t next = 0; next < decided.size(); ++next) {
    const Vertex target = decided[next];
    const Fate fate = fates[target];
    for (const auto [source, edge] : incoming[target]) {
      if (hopes[source] == 0)
        continue;
      hopes[source] = fate.verdict == Verdict::Win ? hopes[source] - 1 : 0;
      if (hopes[source] > 0)
        continue;
      fates[source] = {opposite(fate.verdict), fate.length + 1, target};
      decided.push_back(source);
    }
  }
  for (Vertex target = 0; target < graph.order; ++target)
    if (hopes[target] > 0)
      for (const auto [source, edge] : incoming[target])
        if (hopes[source] > 0)
          fates[source].next = target;
  return fates;
}

} // namespace whowins::geography
