#pragma once

#include "base/platform/limit_scope.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace whowins {

/// The walk from 0 through an array in which each entry names the next place, or is -1 to leave.
struct Walk {
  /// Each place visited, once, in order.
  std::vector<int> locations;
  /// The entry of the last of them: -1, or a place visited before.
  int last_exit = 0;

  bool leaves() const { return last_exit < 0; }
};

/// Every entry must be -1 or an index. Takes linear time.
inline Walk walk(std::span<const int> next) {
  Walk result;
  std::vector<bool> visited(next.size());
  for (int& at = result.last_exit; at >= 0 && !visited[static_cast<std::size_t>(at)];
       at = next[static_cast<std::size_t>(at)]) {
    poll_deadline();
    visited[static_cast<std::size_t>(at)] = true;
    result.locations.push_back(at);
  }
  return result;
}

} // namespace whowins
