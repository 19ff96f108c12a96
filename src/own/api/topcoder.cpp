// This lies here so that both public libraries have it.
#include <whowins/topcoder.hpp>

#include "base/successor_walk.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

// NOLINTNEXTLINE(readability-identifier-naming, performance-unnecessary-value-param)
std::string DevuAndGame::canWin(std::vector<int> nextLevel) {
  const auto leads_nowhere = [&](int exit) {
    return exit < -1 || std::cmp_greater_equal(exit, nextLevel.size());
  };
  if (nextLevel.empty() || std::ranges::any_of(nextLevel, leads_nowhere))
    throw std::invalid_argument("nextLevel needs a location 0, and exits from -1 to its size - 1");
  return whowins::walk(nextLevel).leaves() ? "Win" : "Lose";
}
