// Round-robin scheduling of several searches, with a node budget that grows geometrically. A hard
// question never starves an easy one, and the engine's table carries the work from round to round.
#pragma once

#include "search/engine.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace whowins::games {

/// Calls `attempt(index, max_nodes)` for each of `count` questions, round after round, until it has
/// returned true for all of them or the engine expires.
template <class Attempt>
void share_nodes(std::size_t count, search::Engine& engine, Attempt attempt) {
  std::vector<std::size_t> open(count);
  std::iota(open.begin(), open.end(), std::size_t{0});
  // With many questions even small budgets add up, so the first round then allows no search.
  constexpr search::NodeBudget least = 128;
  for (search::NodeBudget max_nodes = count > 256 ? 0 : least; !open.empty() && !engine.expired();
       max_nodes = std::max(3 * max_nodes, least)) {
    const bool alone = open.size() == 1;
    std::erase_if(open, [&](std::size_t index) {
      return !engine.expired() && attempt(index, alone ? search::unlimited_nodes : max_nodes);
    });
  }
}

} // namespace whowins::games
