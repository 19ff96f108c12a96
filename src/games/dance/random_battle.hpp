#pragma once

#include "base/random.hpp"
#include "games/dance/rules/battle.hpp"

namespace whowins::rules {

/// A legal history of `turns` turns, `doubles` of them doubles. It has fewer of either if the
/// random walk runs into a corner.
Battle random_battle(Vertex moves, std::size_t turns, std::size_t doubles, Random& random);

/// The length of the longest history. If the moves are even in number, all but two of them must
/// keep a pair unused.
constexpr std::uint64_t most_turns_with(std::uint64_t moves) {
  return moves * (moves + 1) / 2 - (moves % 2 == 0 && moves > 0 ? moves / 2 - 1 : 0);
}

/// A random history of that length. Needs a move, and takes memory in the square of the moves.
Battle longest_battle(Vertex moves, Random& random);

} // namespace whowins::rules
