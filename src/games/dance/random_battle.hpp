#pragma once

#include "base/random.hpp"
#include "games/dance/rules/battle.hpp"

namespace whowins::rules {

/// Returns a random walk of `turns` turns, `doubles` of them doubles. It has fewer of either if the
/// walk gets stuck.
Battle random_battle(Vertex moves, std::size_t turns, std::size_t doubles, Random& random);

/// The length of the longest history. If the number of moves is even, every move has odd degree, so
/// an Euler trail must leave a pair unused at all but two of them.
constexpr std::uint64_t most_turns_with(std::uint64_t moves) {
  return moves * (moves + 1) / 2 - (moves % 2 == 0 && moves > 0 ? moves / 2 - 1 : 0);
}

/// Returns a random history of `most_turns_with(moves)` turns. `moves` must be positive. Takes
/// memory quadratic in `moves`.
Battle longest_battle(Vertex moves, Random& random);

} // namespace whowins::rules
