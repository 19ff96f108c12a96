#pragma once

#include <whowins/detail/any_solver.hpp>
#include <whowins/error.hpp>
#include <whowins/game.hpp>
#include <whowins/plain.hpp>

namespace whowins {

/// Decides `game`. An exception from the game reaches the caller, and a fault that is seen in its
/// rules throws `MistakeInRules`. <whowins/solver.hpp> answers further questions.
template <Game G>
Solution<typename G::Move> solve(const G& game, const Limits& limits = {}) {
  detail::TypedPosition<G> position(game);
  return detail::typed(detail::AnySolver(limits, {}).solve(position, {}), position);
}

/// `options` returns a range of the positions that can come next, or is made by `splits`.
template <class Value, std::invocable<const Value&> Options>
auto solve(const Value& start, const Options& options, const Limits& limits = {}) {
  return solve(PlainGame<Value, Options>::of(start, &options), limits);
}

} // namespace whowins
