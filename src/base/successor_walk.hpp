#pragma once

#include "base/platform/limit_scope.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace whowins {

/// The walk from index 0 through an array in which each entry is the next index, or -1 to leave.
struct Walk {
  /// The indices in the order of their first visits.
  std::vector<int> locations;
  /// The entry at the last location: -1, or an index that was visited before.
  int last_exit = 0;

  bool leaves() const { return last_exit < 0; }
};

/// Follows `next` until it leaves or repeats, in linear time. Every entry must be -1 or an index.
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
