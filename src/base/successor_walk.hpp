#pragma once

#include "base/platform/limit_scope.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace whowins {

/// Where DevuAndGame's player goes from location 0.
struct Walk {
  /// Each location visited, once, in order.
  std::vector<int> locations;
  /// The exit of the last of them: -1, or a location visited before.
  int last_exit = 0;

  bool leaves() const { return last_exit < 0; }
};

/// Needs a legal array. Takes linear time.
inline Walk walk(std::span<const int> levels) {
  Walk result;
  std::vector<bool> visited(levels.size());
  for (int& at = result.last_exit; at >= 0 && !visited[static_cast<std::size_t>(at)];
       at = levels[static_cast<std::size_t>(at)]) {
    poll_deadline();
    visited[static_cast<std::size_t>(at)] = true;
    result.locations.push_back(at);
  }
  return result;
}

} // namespace whowins
