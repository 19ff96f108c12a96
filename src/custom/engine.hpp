#pragma once

#include "custom/game_cursor.hpp"
#include "custom/position_graph.hpp"

namespace whowins::custom {

/// Chooses the method for each position of one game, by what the game has been seen to do.
class Engine {
public:
  Engine(const Limits& limits, bool misere) : session_(limits), misere_(misere) {}

  /// Starts a question about `position`, with the clock at zero.
  void begin(const AnyPosition& position);
  /// Leaves the moves listed, unless the game's own verdict answers. If a draw suffices, `Draw` may
  /// stand for a win too.
  Outcome decide(AnyPosition& position, bool draw_suffices = false);
  /// After this, the winning moves from `position` onwards cannot lead round a cycle.
  Outcome decide_in_graph(AnyPosition& position);
  std::optional<std::uint32_t> grundy(const AnyPosition& position);

  /// Calls `work`, and notes the limit if one ends it in the middle of a step.
  void within_limits(const std::function<void()>& work);

  bool is_misere() const { return misere_; }
  bool has_draws() const { return has_draws_; }
  void expect_draws() { has_draws_ = true; }
  search::Session& session() { return session_; }
  /// Whether a limit has ended this question, or would if it took that many more bytes.
  bool must_stop(std::size_t bytes = 0);
  StopReason stop_reason() const { return stop_reason_; }
  Statistics statistics() const;

private:
  Outcome search(const AnyPosition& position, bool draw_suffices);
  Outcome find_option(const AnyPosition& position, std::uint32_t value);
  Outcome noted(Outcome outcome);

  search::Session session_;
  bool misere_;
  bool has_draws_ = false;
  std::unique_ptr<PositionGraph> graph_;
  StopReason stop_reason_ = StopReason::None;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::custom
