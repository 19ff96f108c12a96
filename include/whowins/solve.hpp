#pragma once

#include <whowins/detail/any_solver.hpp>
#include <whowins/game.hpp>

namespace whowins {

/// Decides `game`. An exception from the game reaches the caller. <whowins/solver.hpp> answers
/// further questions.
template <Game G>
Solution<typename G::Move> solve(const G& game, const Limits& limits = {}) {
  detail::TypedPosition<G> position(game);
  return detail::typed(detail::AnySolver(limits, {}).solve(position, {}), position);
}

} // namespace whowins
