// Solves directed geography and word chain. Retrograde analysis of the token game decides what it
// can for all starts at once. The drawn vertices, the *core*, are reduced for each start and then
// searched. See "Directed geography and word chain" in docs/internals/theory.md.
#pragma once

#include "geography/directed/arc_position.hpp"
#include "geography/directed/core.hpp"
#include "geography/directed/round_trips.hpp"
#include "geography/solver.hpp"

#include <unordered_map>

namespace whowins::geography {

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
    /// The greatest `Method` among the exits' verdicts that the position relies on, if any.
    std::optional<Method> exit_method;
  };

  /// The token game on what is left once the round trips are cancelled.
  struct CancelledGame {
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
  /// The budget and the result of the last attempt on each start of the core. They are kept because
  /// every arc into a start asks about it again.
  std::unordered_map<Vertex, std::pair<search::NodeBudget, Decision>> attempts_;
  std::optional<Reach> reach_; ///< A cache of the most recently used component.
  std::optional<CancelledGame> cancelled_;
  /// The arcs that `decide_in_core` has passed over, in all its calls.
  std::uint64_t arcs_reduced_ = 0;
};

} // namespace whowins::geography
