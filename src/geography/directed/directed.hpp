#pragma once

#include "geography/directed/arc_position.hpp"
#include "geography/directed/core.hpp"
#include "geography/directed/round_trips.hpp"
#include "geography/solver.hpp"

#include <unordered_map>

namespace whowins::geography {

/// Directed geography, and so word chain. The token game decides what it can for all starts at
/// once. Its drawn vertices are the *core*, which is reduced for each start and then searched.
class DirectedSolver final : public VariantSolver {
public:
  explicit DirectedSolver(Network network);

  Decision decide(Vertex start, const Budget& budget) override;
  void prove(Vertex start, search::Engine& engine, proof::Script& script) override;
  std::optional<Decision> decide_after(Edge move, const Budget& budget) override;

  const TokenValue& token_value(Vertex start) const { return token_values_[start]; }

private:
  /// What play can reach from one component of the core, with nothing played.
  struct Reach {
    Vertex component;
    ArcPosition position;
    std::size_t arcs;
    /// The most that the verdicts at its exits rest on, if it uses any.
    std::optional<Method> grounds;
  };

  /// The token game on what is left once the round trips are cancelled.
  struct Unpaired {
    WithoutRoundTrips game;
    Adjacency outgoing;
    std::vector<TokenValue> token_values;
  };

  Decision decide_by_token_value(Vertex start) const;
  std::optional<Decision> decide_without_round_trips(Vertex start);
  Decision decide_in_core(Vertex start, std::optional<Edge> played, const Budget& budget,
                          proof::Script* script = nullptr);
  const Decision& attempt(Vertex start, const Budget& budget);
  const Decision& last_attempt(Vertex start) const;
  std::optional<Decision> decide_by_exits(Vertex start) const;
  Reach* reach_of(Vertex start, bool ends_at_exits, search::Engine& engine);

  Network network_;
  Adjacency outgoing_;
  std::vector<TokenValue> token_values_;
  Core core_;
  /// The last attempt on each start of the core: every arc that leads there asks again.
  std::unordered_map<Vertex, std::pair<search::NodeBudget, Decision>> attempts_;
  std::optional<Reach> reach_; ///< The last that was needed.
  std::optional<Unpaired> unpaired_;
  std::uint64_t arcs_reduced_ = 0; ///< Over all questions about the core.
};

} // namespace whowins::geography
