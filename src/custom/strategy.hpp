// The trusted part for a user's game. It includes nothing of the search.
#pragma once

#include <whowins/detail/any_position.hpp>

#include <functional>
#include <string>

namespace whowins::custom {

using detail::AnyPosition;

/// Why a strategy does not reach its goal.
struct Refutation {
  std::string cause;
  bool is_cycle = false;
};

/// Gives the move of the player whose strategy it is, who needs that much: 1 to win and 0 not to
/// lose, or else points. `bytes` is the memory that the replay has taken.
using Chooser =
    std::function<std::uint32_t(AnyPosition& position, detail::Score need, std::size_t bytes)>;

/// Plays the chooser's moves against every defence, depth first and in the order of `moves()`, and
/// enters a position again only with a greater need. So the moves alone, in that order, are the
/// strategy. Each player who is promised more than a loss has one. Throws `Refutation` unless they
/// prove the score, which is of a verdict, or of points if the game has gains.
void replay(const AnyPosition& root, bool misere, detail::Score score, const Chooser& choose);

/// The text of the strategy that the chooser plays.
std::string record_strategy(const AnyPosition& root, bool misere, detail::Score score,
                            const Chooser& choose);

} // namespace whowins::custom
