#pragma once

#include "apps/python/interpreter.hpp"
#include "base/platform/limit_scope.hpp"
#include "base/platform/machine.hpp"

namespace whowins::python {

/// Checks the memory limit, the deadline and signals between calls of a game's Python code. The
/// size of a Python object cannot be measured, so the limit applies to the growth of the process.
class ProcessWatch {
public:
  /// `memory` is the limit in bytes, or 0 for the default.
  explicit ProcessWatch(std::size_t memory) : memory_(memory) {}

  /// The checks run only during the lifetime of a `Scope`.
  class Scope {
  public:
    explicit Scope(ProcessWatch& watch) : watch_(watch) { watch_.is_active_ = true; }
    ~Scope() { watch_.is_active_ = false; }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

  private:
    ProcessWatch& watch_;
  };

  void count_call() {
    if (++calls_ % 4 == 0 && is_active_ && Deadline::Clock::now() >= next_check_)
      check_limits();
  }

private:
  void check_limits() {
    next_check_ = Deadline::Clock::now() + std::chrono::milliseconds(2);
    // The default limit is looked up only at the second check, which a short solve never reaches.
    if (memory_ == 0 && resident_at_start_ != SIZE_MAX)
      memory_ = platform::default_memory();
    const std::size_t resident = platform::resident_memory();
    resident_at_start_ = std::min(resident_at_start_, resident);
    if (resident - resident_at_start_ > memory_)
      throw OutOfMemory();
    raise_pending_signal();
    LimitScope::check_deadline();
  }

  std::size_t memory_;
  std::size_t resident_at_start_ = SIZE_MAX;
  unsigned calls_ = 0;
  bool is_active_ = false;
  /// It outlasts a question, since asking the system takes longer than a small question does.
  Deadline::Clock::time_point next_check_{};
};

} // namespace whowins::python
