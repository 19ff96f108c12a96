// What all methods for a game of one's own need to know about a position and its score.
#pragma once

#include "base/platform/limit_scope.hpp"

#include <whowins/detail/any_position.hpp>

namespace whowins::own {

using detail::AnyPosition;
using detail::Bounds;
using detail::MoveEffect;
using detail::ProbeResult;
using detail::Scale;
using detail::Score;
using detail::unbounded;
using detail::verdict_without_moves;

inline constexpr Bounds any_points{-unbounded, unbounded};

/// What one call of the game's own code counts for in `poll_deadline`.
inline constexpr std::size_t steps_per_call = 64;

/// The scale that says who wins.
inline Scale verdict_scale(const AnyPosition& game) {
  return game.traits().has_gain ? Scale::Points : Scale::Verdicts;
}

/// The scale that also says by how much, or how soon.
inline Scale exact_scale(const AnyPosition& game) {
  return game.traits().has_gain ? Scale::Points : Scale::Lengths;
}

/// The verdict if the game is over, and otherwise `Unknown`. Unless the game's own `verdict`
/// answers, this leaves the moves listed.
inline Verdict verdict_if_over(AnyPosition& position, bool misere) {
  if (const Verdict known = position.verdict(); known != Verdict::Unknown)
    return known;
  return position.list_moves() == 0 ? verdict_without_moves(misere) : Verdict::Unknown;
}

} // namespace whowins::own
