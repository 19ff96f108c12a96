#pragma once

#include "base/platform/limit_scope.hpp"

#include <whowins/limits.hpp>

namespace whowins::search {

/// Measures one question after another against the limits: time, nodes, threads and memory. It asks
/// the system for its limits only when they are first needed.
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
  /// Lets a search use more threads, also one that is running if called from `on_progress`.
  void set_threads(unsigned threads) { limits_.threads = threads; }

  Deadline deadline() const {
    return Deadline(limits_.stop,
                    limits_.time ? Deadline::Time(start_) + *limits_.time : Deadline::never);
  }
  /// Ends the work of this thread that does not ask `expired`, a moment after the deadline.
  LimitScope scope(std::size_t memory = SIZE_MAX) const {
    return LimitScope(deadline(), "the run was cut short", std::chrono::milliseconds(100), memory);
  }
  /// Whether time or nodes have run out, or a stop was asked for. Reports progress when that is
  /// due.
  bool expired();
  /// Why a search gave up although it had budget left.
  StopReason stop_reason() const { return stop_reason_; }
  void stop_for_memory() { stop_reason_ = StopReason::Memory; }

  void count_nodes(std::uint64_t nodes) { nodes_ += nodes; }
  void count_threads(unsigned threads) { threads_used_ = std::max(threads_used_, threads); }
  /// Of all questions.
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t nodes_left() const {
    return limits_.nodes ? *limits_.nodes - std::min(*limits_.nodes, nodes_ - nodes_at_start_)
                         : UINT64_MAX;
  }
  /// Since the clock was started.
  Statistics statistics() const;

  unsigned threads();
  std::size_t memory();

protected:
  /// A line of play that was too long for one search says nothing of the next.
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
