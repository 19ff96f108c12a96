#pragma once

#include "geography/decision.hpp"
#include "search/proof/script.hpp"

#include <memory>

namespace whowins::geography {

/// Decides geography on one graph from any start, and keeps what the starts have in common.
class VariantSolver {
public:
  virtual ~VariantSolver() = default;

  virtual Decision decide(Vertex start, const Budget& budget) = 0;

  /// Writes the steps that prove the start's verdict. May throw `proof::Unfinished`.
  virtual void prove(Vertex start, search::Engine& engine, proof::Script& script) = 0;

  /// The position after a legal move, where that takes less than a solver for the new graph.
  virtual std::optional<Decision> decide_after(Edge /*move*/, const Budget& /*budget*/) {
    return std::nullopt;
  }
};

std::unique_ptr<VariantSolver> make_solver(const Graph& graph, Uses uses);

} // namespace whowins::geography
