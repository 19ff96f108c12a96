#pragma once

#include "apps/python/interpreter.hpp"
#include "base/platform/limit_scope.hpp"
#include "base/platform/machine.hpp"

namespace whowins::python {

/// Holds the limits between calls of a game's Python code. The size of a Python object cannot be
/// seen, so it watches the growth of the whole process.
class ProcessWatch {
public:
  /// 0 takes the default.
  explicit ProcessWatch(std::size_t memory) : memory_(memory) {}

  /// It watches only while one of these lives.
  class Scope {
  public:
    explicit Scope(ProcessWatch& watch) : watch_(watch) { watch_.next_look_ = {}; }
    ~Scope() { watch_.next_look_ = never; }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

  private:
    ProcessWatch& watch_;
  };

  void count_call() {
    if (++calls_ % 4 == 0 && Deadline::Clock::now() >= next_look_)
      look();
  }

private:
  static constexpr Deadline::Clock::time_point never = Deadline::Clock::time_point::max();

  void look() {
    next_look_ = Deadline::Clock::now() + std::chrono::milliseconds(2);
    if (memory_ == 0 && resident_at_start_ != SIZE_MAX) // A short solve need not ask the system.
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
  Deadline::Clock::time_point next_look_ = never;
};

} // namespace whowins::python
