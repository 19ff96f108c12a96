#pragma once

#include "geography/solver.hpp"

namespace whowins::geography {

/// A maximum matching with its Gallai-Edmonds decomposition.
struct Matching {
  enum class Role : std::uint8_t {
    Covered,   ///< By every maximum matching, and not next to an avoidable vertex.
    Avoidable, ///< Some maximum matching misses it.
    Barrier,   ///< Covered by every one, and next to an avoidable vertex.
  };

  std::vector<Vertex> mate; ///< `no_vertex` if unmatched.
  std::vector<Role> role;
};

/// Edmonds's blossom algorithm, on an undirected graph.
Matching maximum_matching(const Graph& graph);

/// Undirected vertex geography: a start is won exactly when every maximum matching covers it.
class MatchingSolver final : public VariantSolver {
public:
  explicit MatchingSolver(Graph graph)
      : graph_(std::move(graph)), matching_(maximum_matching(graph_)) {}

  Decision decide(Vertex start, const Budget& budget) override;
  void prove(Vertex start, search::Engine& engine, proof::Script& script) override;

private:
  Graph graph_;
  Matching matching_;
};

} // namespace whowins::geography
