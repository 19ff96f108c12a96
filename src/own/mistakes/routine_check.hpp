#pragma once

#include "own/mistakes/mistake_finder.hpp"

namespace whowins::own {

/// Spends a small share of a solver's work on looking for mistakes in the rules.
class RoutineCheck {
public:
  explicit RoutineCheck(bool misere) : misere_(misere) {}

  /// Called before and after each question, with the nodes of all questions so far. The check may
  /// make one move for each 100 nodes, which costs about 2% of the time. A game whose author can
  /// have erred in a key or a hint gets an allowance too, so that a small one is checked whole.
  void run_if_due(const AnyPosition& position, std::uint64_t nodes) {
    const AnyPosition::Traits game = position.traits();
    const bool can_err = !game.has_plain_identity || (game.has_hints_to_check() && !misere_);
    const std::uint64_t allowance =
        can_err ? 100 + std::min<std::uint64_t>(30 * nodes, game.has_plain_identity ? 200 : 1000)
                : 0;
    const std::uint64_t due = allowance + std::min<std::uint64_t>(nodes / 100, 1'000'000);
    // Each check starts from the root again, so a few large ones see more than many small ones.
    if (due < spent_ + std::max<std::uint64_t>(64, spent_ / 4))
      return;
    check_briefly(position, misere_, due - spent_, due);
    spent_ = due;
  }

private:
  bool misere_;
  std::uint64_t spent_ = 0;
};

} // namespace whowins::own
