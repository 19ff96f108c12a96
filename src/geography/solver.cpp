#include "geography/solver.hpp"

#include "geography/directed/directed.hpp"
#include "geography/undirected/matching.hpp"
#include "geography/undirected/undirected_edge.hpp"

namespace whowins::geography {

std::unique_ptr<VariantSolver> make_solver(const Graph& graph, Uses uses) {
  if (graph.directed)
    return std::make_unique<DirectedSolver>(network_of(graph, uses));
  if (uses == Uses::Vertices)
    return std::make_unique<MatchingSolver>(graph);
  return std::make_unique<UndirectedEdgeSolver>(graph);
}

} // namespace whowins::geography
