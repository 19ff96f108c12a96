#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace whowins::process {

struct Allowance {
  double cpu_seconds = 2;
  std::size_t memory_bytes = std::size_t{256} << 20U;
  /// Ends a program early that is blocked on a pipe and has stopped working.
  bool watch_for_stall = false;

  std::size_t output_bytes = std::size_t{1} << 16U; ///< On each stream.
  double stated_wall_seconds = 0;
  std::size_t stack_bytes = 0; ///< 0 leaves the usual limit.

  /// A program that sleeps, or a busy machine, gets this long.
  double wall_seconds() const {
    return stated_wall_seconds > 0 ? stated_wall_seconds : 3 * cpu_seconds + 1;
  }
};

/// How a program ended, and what it and all its descendants used.
struct Usage {
  enum class End : std::uint8_t { Exited, NotStarted, Stopped, OutOfTime, OutOfMemory, Stalled };

  End end = End::Exited;
  int status = 0; ///< As from `wait`; for `NotStarted`, the `errno`.
  double cpu_seconds = 0;
  std::size_t peak_bytes = 0;
};

/// The first argument with which a program that starts a `Process` must call `run_supervisor`.
inline constexpr std::string_view supervisor_flag = "--internal-supervisor";
inline constexpr int supervisor_socket = 3;

/// Runs a command within an `Allowance` read from the socket, and writes its `Usage` there.
///
/// The supervisor is a fresh process, so the command inherits none of its starter's memory. It
/// adopts the command's orphans, and kills them all when the command ends, passes a limit, or the
/// socket closes, as it does however the starter dies.
int run_supervisor(char** command);

} // namespace whowins::process
