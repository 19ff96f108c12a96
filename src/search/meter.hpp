#pragma once

#include "base/platform/limit_scope.hpp"

#include <whowins/limits.hpp>

namespace whowins::search {

/// Tracks the time, nodes, threads and memory of one question after another against the limits. It
/// asks the system for the default limits only when they are first needed.
class Meter {
public:
  using Clock = Deadline::Clock;

  explicit Meter(Limits limits) : limits_(std::move(limits)) {}
  virtual ~Meter() = default;

  const Limits& limits() const { return limits_; }
  /// Starts the clock again, for the next question.
  void restart();
  void set_time(std::optional<Deadline::Seconds> time) {
    limits_.time = time;
    restart();
  }
  /// Starts the clock again under other limits. The memory stays as it was.
  void set_limits(Limits limits);
  /// Sets the number of threads. A call from `on_progress` can give a running search more of them.
  void set_threads(unsigned threads) { limits_.threads = threads; }

  Deadline deadline() const {
    return Deadline(limits_.stop,
                    limits_.time ? Deadline::Time(start_) + *limits_.time : Deadline::never);
  }
  /// A scope that interrupts this thread shortly after the deadline, for code that does not call
  /// `expired`.
  LimitScope scope(std::size_t memory = SIZE_MAX) const {
    return LimitScope(deadline(), "the run was cut short", std::chrono::milliseconds(100), memory);
  }
  /// Whether time or nodes have run out, or a stop was requested. Also reports progress when due.
  bool expired();
  /// Why a search gave up although it had budget left.
  StopReason stop_reason() const { return stop_reason_; }
  void stop_for_memory() { stop_reason_ = StopReason::Memory; }

  void count_nodes(std::uint64_t nodes) { nodes_ += nodes; }
  void count_threads(unsigned threads) { threads_used_ = std::max(threads_used_, threads); }
  /// The total number of nodes over all questions.
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t nodes_left() const {
    return limits_.nodes ? *limits_.nodes - std::min(*limits_.nodes, nodes_ - nodes_at_start_)
                         : UINT64_MAX;
  }
  /// The statistics of the current question, since the last `restart`.
  Statistics statistics() const;

  unsigned threads();
  std::size_t memory();

protected:
  /// Clears a stop for lack of memory, since the next search may need less.
  void begin_search();
  virtual std::size_t bytes_in_use() const = 0;

private:
  Limits limits_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_progress_ = start_;
  StopReason stop_reason_ = StopReason::None;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::uint64_t nodes_at_start_ = 0;
  unsigned threads_used_ = 1;
};

} // namespace whowins::search
