// Solves undirected vertex geography by a maximum matching, which Edmonds's blossom algorithm
// finds. "Undirected vertex geography" in docs/internals/theory.md proves the rule.
#pragma once

#include "geography/solver.hpp"

namespace whowins::geography {

/// A maximum matching with its Gallai-Edmonds decomposition.
struct Matching {
  enum class Role : std::uint8_t {
    Covered,   ///< Every maximum matching covers it, and it has no avoidable neighbour.
    Avoidable, ///< Some maximum matching misses it.
    Barrier,   ///< Every maximum matching covers it, and it has an avoidable neighbour.
  };

  std::vector<Vertex> mate; ///< `no_vertex` if unmatched.
  std::vector<Role> role;
};

/// The graph must be undirected.
Matching maximum_matching(const Graph& graph);

/// A start is won exactly when every maximum matching covers it.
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
