// What is asked of a game of one's own, and what is answered.
#pragma once

#include <whowins/limits.hpp>
#include <whowins/verdict.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace whowins {

/// What stays the same for all of a `Solver`'s life.
struct Setup {
  /// A player without a move wins. The game may then have no `verdict()`, and is never split.
  bool misere = false;
  /// A file that keeps the table, for a later run whose first question is about the same position.
  std::string checkpoint{};
  /// It is also saved after each question.
  std::chrono::duration<double> checkpoint_interval = std::chrono::minutes(5);
};

/// What to find out beside the verdict and a move.
struct Wanted {
  bool moves = false;
  bool line = false;
  /// For an impartial game in normal play, without a `verdict()`.
  bool grundy = false;
};

template <class Move>
struct Solution {
  /// For the player to move.
  Verdict verdict = Verdict::Unknown;
  /// A move that keeps a `Win` or a `Draw`; for `Lose`, the one that was hardest to refute; for
  /// `Unknown`, a guess. Empty if there is no move, or if the game's own `verdict()` answered.
  std::optional<Move> move{};
  Statistics statistics{};
};

template <class Move>
struct Analysis : Solution<Move> {
  /// Each legal move, with the verdict for the player who makes it.
  std::vector<std::pair<Move, Verdict>> moves{};
  /// Best play by both, to the end of the game, to the first repeated position, or to a limit.
  std::vector<Move> line{};
  /// Empty at a limit, or if the search for it met a cycle.
  std::optional<std::uint32_t> grundy{};
  StopReason stop_reason = StopReason::None;
};

} // namespace whowins
