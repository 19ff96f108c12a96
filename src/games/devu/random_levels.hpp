#pragma once

#include "base/random.hpp"
#include "games/devu/rules/levels.hpp"

#include <fmt/core.h>

#include <numeric>

namespace whowins::games {

/// Returns the array in the judge's format: the count, then the exits.
inline std::string levels_text(const rules::Levels& levels) {
  std::string text = fmt::format("{}\n", levels.size());
  for (const int exit : levels)
    text += fmt::format("{} ", exit);
  text.back() = '\n';
  return text;
}

/// Returns a random array whose walk visits `visited` locations, and then leaves if `leaves` is
/// set, or else closes a cycle.
inline rules::Levels random_levels(std::size_t size, std::size_t visited, bool leaves,
                                   Random& random) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(std::span(order).subspan(1));
  rules::Levels levels(size);
  for (std::size_t step = 0; step < size; ++step)
    levels[order[step]] = step + 1 < visited    ? order[step + 1]
                          : random.chance(1, 4) ? rules::way_out
                                                : order[random.below(size)];
  levels[order[visited - 1]] = leaves ? rules::way_out : order[random.below(visited)];
  return levels;
}

} // namespace whowins::games
