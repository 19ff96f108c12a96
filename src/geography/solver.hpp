#pragma once

#include "geography/decision.hpp"
#include "search/proof/script.hpp"

#include <memory>

namespace whowins::geography {

/// Decides one variant of geography on one graph from any start. The starts share their work.
class VariantSolver {
public:
  virtual ~VariantSolver() = default;

  virtual Decision decide(Vertex start, const Budget& budget) = 0;

  /// Writes the steps that prove the start's verdict. May throw `proof::Unfinished`.
  virtual void prove(Vertex start, search::Engine& engine, proof::Script& script) = 0;

  /// Decides the position after a legal move. Returns nothing if this solver has no shortcut, and
  /// the caller must then make a solver for the remaining graph.
  virtual std::optional<Decision> decide_after(Edge /*move*/, const Budget& /*budget*/) {
    return std::nullopt;
  }
};

std::unique_ptr<VariantSolver> make_solver(const Graph& graph, Uses uses);

} // namespace whowins::geography
