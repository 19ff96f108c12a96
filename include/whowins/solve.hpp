#pragma once

#include <whowins/detail/any_solver.hpp>
#include <whowins/error.hpp>
#include <whowins/game.hpp>

namespace whowins {

/// Decides `game`. An exception from the game reaches the caller, and a fault that is seen in its
/// rules throws `MistakeInRules`. <whowins/solver.hpp> answers further questions.
template <Game G>
Solution<typename G::Move> solve(const G& game, const Limits& limits = {}) {
  detail::TypedPosition<G> position(game);
  return detail::typed(detail::AnySolver(limits, {}).solve(position, {}), position);
}

/// A game whose positions are plain values that an `Encoder` takes. `options` returns a range of
/// the positions that can come next, and a move is one of those.
template <class Value, class Options>
struct Plain {
  using Move = Value;

  Value value;
  const Options* options;

  auto moves() const { return (*options)(value); }
  void play(const Move& next) { value = next; }
  void encode(Encoder& out) const { out << value; }
};

template <class Value, std::invocable<const Value&> Options>
Solution<Value> solve(const Value& start, const Options& options, const Limits& limits = {}) {
  return solve(Plain<Value, Options>{start, &options}, limits);
}

} // namespace whowins
