#pragma once

#include "own/knowledge.hpp"

namespace whowins::own {

/// The work on one question. It chooses each method by what the game has been seen to do, and adds
/// what it proves to the `Knowledge`.
class Inquiry {
public:
  /// Starts the clock. Throws, and changes nothing, if the knowledge is in use by another inquiry.
  Inquiry(Knowledge& knowledge, const AnyPosition& root);
  ~Inquiry();
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;

  /// For a game without gains. Leaves the moves listed, unless the game's own verdict answers. If a
  /// draw suffices, `Draw` may stand for a win too.
  Outcome decide(AnyPosition& position, bool draw_suffices = false);
  /// After this, the winning moves from `position` onwards cannot lead round a cycle.
  void prevent_cycles(AnyPosition& position);
  /// The exact score, in points or else in lengths, and a move that gets it. It must lie within the
  /// bounds. There is no score at a limit, or if it takes more than the budget.
  detail::Found evaluate(AnyPosition& position, Bounds bounds,
                         search::NodeBudget max_nodes = search::unlimited_nodes);
  /// In a game with gains: a move that gets that many points, which the position must be worth.
  std::optional<std::uint32_t> move_that_gets(AnyPosition& position, Score need);
  /// The same, without a sweep, and such that making these moves in turn does end the game. It
  /// takes far more memory, and finds none unless the points can be had in a bounded number of
  /// moves.
  std::optional<std::uint32_t> move_that_gets_and_ends(AnyPosition& position, Score need);
  /// Empty at a limit, or if play can repeat.
  std::optional<std::uint32_t> grundy(const AnyPosition& position);

  /// Calls `work`, and notes the limit if one ends it in the middle of a step.
  void within_limits(const std::function<void()>& work);

  bool is_misere() const { return misere_; }
  search::Engine& engine() { return engine_; }
  /// Whether a limit has ended this question, or would if it took that many more bytes.
  bool must_stop(std::size_t bytes = 0);
  StopReason stop_reason() const { return stop_reason_; }
  /// If it has stopped only because a sweep was too large, lets it go on, and returns true.
  bool go_on_without_sweep();
  Statistics statistics() const;

private:
  Outcome search(const AnyPosition& position, bool draw_suffices);
  Outcome decide_in_graph(AnyPosition& position, Score need = 0);
  std::optional<detail::Found> swept(AnyPosition& position, search::NodeBudget max_nodes);
  Outcome noted(Outcome outcome);
  std::size_t graph_bytes() const;

  Knowledge& knowledge_;
  search::Engine& engine_ = knowledge_.engine;
  const bool misere_ = knowledge_.misere;
  bool is_too_large_to_sweep_ = false;
  StopReason stop_reason_ = StopReason::None;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
