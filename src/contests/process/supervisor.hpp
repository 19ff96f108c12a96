// The supervisor is a helper process that runs one command under limits on time and memory. It is a
// fresh copy of this program, so the command inherits none of the caller's memory. As a subreaper
// it adopts the command's orphans, so that it can measure and kill the whole tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace whowins::process {

struct ResourceLimits {
  double cpu_seconds = 2;
  std::size_t memory_bytes = std::size_t{256} << 20U;
  /// Ends the command early if it is blocked reading a pipe and has stopped using the processor.
  bool watch_for_stall = false;

  std::size_t output_bytes = std::size_t{1} << 16U; ///< For each of standard output and error.
  double wall_seconds_override = 0; ///< 0 derives the wall-clock limit from `cpu_seconds`.
  std::size_t stack_bytes = 0;      ///< 0 leaves the usual limit.

  /// The wall-clock limit, which ends a sleeping command but leaves slack for a busy machine.
  double wall_seconds() const {
    return wall_seconds_override > 0 ? wall_seconds_override : 3 * cpu_seconds + 1;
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

/// A program that uses `Process` must call `run_supervisor` when this is its first argument.
inline constexpr std::string_view supervisor_flag = "--internal-supervisor";
/// The supervisor's descriptor for the socket that connects it to its `Process`.
inline constexpr int supervisor_socket = 3;

/// Runs a command under the `ResourceLimits` read from the socket, and writes its `Usage` back.
/// Kills all descendants when the command ends, when it exceeds a limit, or when the socket closes.
/// The socket closes however the caller dies, even by SIGKILL.
int run_supervisor(char** command);

} // namespace whowins::process
