#pragma once

#include <atomic>
#include <thread>

namespace whowins {

/// A lock for critical sections of a few microseconds. A thread that sleeps on a mutex gives up its
/// core, and on a virtual machine it may take milliseconds to get it back.
class SpinLock {
public:
  void lock() {
    while (held_.test_and_set(std::memory_order_acquire))
      std::this_thread::yield();
  }
  void unlock() { held_.clear(std::memory_order_release); }

private:
  std::atomic_flag held_;
};

} // namespace whowins
