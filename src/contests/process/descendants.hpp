#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace whowins::process {

/// A snapshot of this process's descendants, read from /proc.
struct Descendants {
  static Descendants now();

  /// Whether one of their threads is blocked reading a pipe, and none is sleeping on a timer.
  bool are_blocked_on_input() const;

  std::vector<pid_t> ids;
  double cpu_seconds = 0;         ///< Includes the children that they have reaped.
  std::size_t resident_bytes = 0; ///< A page that they share counts once.
};

} // namespace whowins::process
