// Writes and verifies strategies. `verify` trusts only this file, so it includes nothing of the
// search.
#pragma once

#include "own/position.hpp"

#include <functional>
#include <string>

namespace whowins::own {

/// Why a strategy does not reach its goal.
struct Refutation {
  std::string cause;
  bool is_cycle = false;
};

/// The player whose strategy it is. A *need* is what that player must get from a position on: 1 to
/// win and 0 not to lose, or else points.
struct Prover {
  /// A position that was entered before, with a need that does not cover the present one.
  struct Reentry {
    AnyPosition& position;
    bool prover_moves;
    Score need;
    bool is_on_path;
  };

  std::function<std::uint32_t(AnyPosition& position, Score need)> move;
  /// The need with which to enter it again. Promising more than is needed spares further returns.
  std::function<Score(const Reentry&)> promise;
};

/// Is told the bytes that a walk has taken, at each position that it enters, and throws to end it.
using LimitCheck = std::function<void(std::size_t bytes)>;

/// The text of the prover's strategy for this score, which is of a verdict, or of points if the
/// game has gains. Throws `Refutation` unless the strategy proves it.
std::string record_strategy(const AnyPosition& root, bool misere, Score score, const Prover& prover,
                            const LimitCheck& check_limits);

/// Returns the score that the text proves, or throws `InputError`.
Score verify_strategy(const AnyPosition& root, bool misere, std::string_view text,
                      const LimitCheck& check_limits);

} // namespace whowins::own
