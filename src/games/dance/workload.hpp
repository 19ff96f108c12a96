#pragma once

#include "games/dance/dance.hpp"
#include "games/dance/random_battle.hpp"

namespace whowins::games {

/// Solves a fixed set of positions on one thread. The node count is the same on every machine, and
/// changes only when the search does.
inline Statistics run_workload() {
  search::Engine engine({.memory = std::size_t{256} << 20U, .threads = 1});
  Random random(1);
  for (std::size_t doubles = 2; doubles <= 7; ++doubles)
    for (std::size_t extra = 1; extra <= 9; ++extra)
      Dance(rules::random_battle(9, 2 * doubles + extra, doubles, random)).decide({engine});
  return engine.statistics();
}

} // namespace whowins::games
