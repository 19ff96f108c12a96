// In this build, time is work: the compiler reports each basic block that runs, and the program's
// clock advances by that count alone. So these tests give the same result on any machine.
#pragma once

#include <cstdint>
#include <string>

namespace whowins::testing {

inline constexpr std::uint64_t blocks_per_second = 500'000'000;

/// Measures the work between two readings of the clock, from its construction on.
class WorkMeter {
public:
  /// It notes the place of each stretch that is longer than `most_blocks`, in its first seconds.
  WorkMeter(std::uint64_t most_blocks, double watched_seconds);

  double seconds() const;
  /// A line for each such stretch, with the places in the source that it was at.
  std::string long_stretches() const;

private:
  std::uint64_t start_;
};

} // namespace whowins::testing
