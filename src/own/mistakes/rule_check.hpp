#pragma once

#include "own/mistakes/inspection.hpp"

namespace whowins::own {

/// Spends a small share of a solver's work on looking for mistakes in the rules.
class RuleCheck {
public:
  explicit RuleCheck(bool misere) : misere_(misere) {}

  /// For before and after each question, with the nodes of all questions so far. An inspected move
  /// costs about what two nodes do. Small games get more than their share, so that they are seen
  /// whole.
  void catch_up(const AnyPosition& position, std::uint64_t nodes) {
    const AnyPosition::Traits game = position.traits();
    const bool can_err = !game.has_plain_identity || (game.has_parts && !misere_);
    const std::uint64_t allowance =
        can_err ? 100 + std::min<std::uint64_t>(30 * nodes, game.has_plain_identity ? 200 : 1000)
                : 0;
    const std::uint64_t due = allowance + std::min<std::uint64_t>(nodes / 100, 1'000'000);
    if (due < spent_ + std::max<std::uint64_t>(64, spent_ / 4))
      return;
    inspect_briefly(position, misere_, due - spent_, due);
    spent_ = due;
  }

private:
  bool misere_;
  std::uint64_t spent_ = 0;
};

} // namespace whowins::own
