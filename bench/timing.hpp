#pragma once

#include <algorithm>
#include <chrono>

namespace bench {

/// The least of three times, or of fewer if they are long.
template <class Work>
double seconds_of(Work work) {
  using Clock = std::chrono::steady_clock;
  double least = 1e9;
  for (int round = 0; round < 3 && (round == 0 || least < 2); ++round) {
    const Clock::time_point begun = Clock::now();
    work();
    least = std::min(least, std::chrono::duration<double>(Clock::now() - begun).count());
  }
  return least;
}

} // namespace bench
