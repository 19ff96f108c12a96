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
  /// For an impartial game in normal play. Any other gets `grundy_missing`.
  bool grundy = false;
  /// For a game without `gain`.
  bool length = false;
};

template <class Move>
struct Solution {
  /// For the player to move.
  Verdict verdict = Verdict::Unknown;
  /// A move that keeps a `Win` or a `Draw`; for `Lose`, the one that was hardest to refute; for
  /// `Unknown`, a guess. Empty if there is no move, or if the game's own `verdict()` answered.
  std::optional<Move> move{};
  Statistics statistics{};
  /// In a game with `gain`: the final lead of the player to move, whose sign is the verdict.
  std::optional<std::int64_t> value{};
  /// Why the checkpoint could not be saved after this question; empty if it was, or there is none.
  std::string checkpoint_error{};
};

template <class Move>
struct Analysis : Solution<Move> {
  /// Each legal move, with the verdict for the player who makes it.
  std::vector<std::pair<Move, Verdict>> moves{};
  /// Best play by both, to the end of the game, to the first repeated position, or to a limit.
  std::vector<Move> line{};
  std::optional<std::uint32_t> grundy{};
  StopReason stop_reason = StopReason::None;
  /// The moves to the end, if the winner hurries and the loser delays. A draw has none.
  std::optional<std::uint64_t> length{};
  /// If this is false, the `line` only keeps the verdict, or ends early at a limit. That of a sum
  /// is best only if the `length` is asked for too.
  bool line_is_best = false;
  /// Why there is no Grundy value, if one was asked for.
  std::string_view grundy_missing{};
  /// In a game with `gain`: for each of `moves`, the final lead of the player who makes it.
  std::vector<std::optional<std::int64_t>> move_values{};
};

/// What a `Table` knows of one position, for the player to move.
template <class Move>
struct Row {
  Verdict verdict = Verdict::Unknown;
  /// Empty for a draw, and in a game with `gain` or `parts`.
  std::optional<std::uint64_t> length{};
  std::optional<std::uint32_t> grundy{};
  std::string_view grundy_missing{};
  std::optional<std::int64_t> value{};
  std::optional<Move> best_move{};
};

} // namespace whowins
