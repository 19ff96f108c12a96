#include "search/meter.hpp"

#include "base/platform/machine.hpp"

namespace whowins::search {

void Meter::restart() {
  nodes_at_start_ = nodes_;
  start_ = last_progress_ = Clock::now();
  stop_reason_ = StopReason::None;
}

void Meter::begin_search() {
  if (stop_reason_ == StopReason::Memory)
    stop_reason_ = StopReason::None;
}

void Meter::set_limits(Limits limits) {
  limits.memory = limits_.memory;
  limits_ = std::move(limits);
  threads_used_ = 1;
  restart();
}

bool Meter::expired() {
  if (deadline().timed_out())
    stop_reason_ = StopReason::Time;
  else if (deadline().stopped())
    stop_reason_ = StopReason::Interrupt;
  else if (nodes_left() == 0)
    stop_reason_ = StopReason::Nodes;
  if (limits_.on_progress && Clock::now() - last_progress_ >= std::chrono::milliseconds(100)) {
    last_progress_ = Clock::now();
    limits_.on_progress(statistics());
  }
  return stop_reason_ != StopReason::None && stop_reason_ != StopReason::Memory;
}

Statistics Meter::statistics() const {
  return {nodes_ - nodes_at_start_, Deadline::Seconds(Clock::now() - start_).count(),
          bytes_in_use(), threads_used_};
}

unsigned Meter::threads() {
  if (limits_.threads == 0)
    limits_.threads = platform::available_cores();
  return limits_.threads;
}

std::size_t Meter::memory() {
  if (limits_.memory == 0)
    limits_.memory = platform::default_memory();
  return limits_.memory;
}

} // namespace whowins::search
