#pragma once

#include <thread>

namespace whowins {

/// Stands in for `std::jthread`, which Apple's library lacks. Making one throws `std::system_error`
/// if the system has no thread to give.
class JoiningThread : std::thread {
public:
  using std::thread::thread;
  JoiningThread(JoiningThread&&) = default;
  ~JoiningThread() {
    if (joinable())
      join();
  }
};

} // namespace whowins
