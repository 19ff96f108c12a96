#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace whowins {

/// What a solve has cost so far.
struct Statistics {
  std::uint64_t nodes = 0;     ///< Positions whose moves were listed, repeats included.
  double seconds = 0;          ///< Wall time since the solve began.
  std::size_t table_bytes = 0; ///< Present size of the table of positions.
  unsigned threads = 1;        ///< The most threads that ran at once.
};

/// Why something that was asked is `Unknown`.
enum class StopReason : std::uint8_t {
  None,      ///< Everything is decided.
  Time,      ///< `Limits::time` ran out.
  Interrupt, ///< `Limits::stop` was set.
  Memory,    ///< A line of play is too long for `Limits::memory`.
  Size,      ///< The position is too large for every method, given the memory.
  Nodes,     ///< `Limits::nodes` ran out.
};

/// The reason's name in JSON, such as "time". It is empty for `None`.
constexpr std::string_view to_string(StopReason reason) {
  constexpr std::array names{"", "time", "interrupt", "memory", "size", "nodes"};
  return names[static_cast<std::size_t>(reason)];
}

/// The resources that a solve may use. If it reaches a limit or is stopped, it answers `Unknown`.
struct Limits {
  /// Wall time; none by default.
  std::optional<std::chrono::duration<double>> time{};
  /// Bytes for the search. 0 takes a quarter of what the machine or its cgroup allows.
  std::size_t memory = 0;
  /// The number of threads. 0 uses every core.
  unsigned threads = 0;
  /// Set the flag from any thread, or from a signal handler, to end the solve.
  const std::atomic<bool>* stop = nullptr;
  /// Called on the caller's thread about ten times a second.
  std::function<void(const Statistics&)> on_progress{};
  /// The most nodes to search; no limit by default. Each extra thread may overshoot by about 1,000.
  std::optional<std::uint64_t> nodes{};
};

} // namespace whowins
