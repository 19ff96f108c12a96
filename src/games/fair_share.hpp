#pragma once

#include "search/engine.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace whowins::games {

/// Calls `attempt(index, max_nodes)` on each of `count` questions, in rounds of growing budget,
/// until all have returned true or the engine expires. So a hard question never starves an easy
/// one, and the engine's table carries the work from round to round.
template <class Attempt>
void share_nodes(std::size_t count, search::Engine& engine, Attempt attempt) {
  std::vector<std::size_t> open(count);
  std::iota(open.begin(), open.end(), std::size_t{0});
  // Among thousands of questions, even small efforts add up: first take the answers that are free.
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
