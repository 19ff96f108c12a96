#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace whowins::process {

/// The processes below this one, as /proc shows them at one moment.
struct Descendants {
  static Descendants now();

  /// Whether a thread is waiting for input, and none is sleeping on a timer.
  bool wait_for_input() const;

  std::vector<pid_t> ids;
  double cpu_seconds = 0;         ///< With that of the children that they have reaped.
  std::size_t resident_bytes = 0; ///< A page that they share counts once.
};

} // namespace whowins::process
