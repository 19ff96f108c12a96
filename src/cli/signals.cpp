#include "cli/signals.hpp"

#include <sys/time.h>

#include <csignal>
#include <cstdint>

namespace whowins::cli {
namespace {

std::atomic<bool> stop_asked = false;
static_assert(std::atomic<bool>::is_always_lock_free);

void handle(int signal, int flags) {
  struct sigaction action{};
  action.sa_handler = [](int) { stop_asked = true; };
  action.sa_flags = flags; // Without SA_RESTART, so that a waiting read returns.
  sigaction(signal, &action, nullptr);
}

} // namespace

const std::atomic<bool>& stop_flag() {
  return stop_asked;
}

void stop_on_signals(std::optional<double> time_limit) {
  handle(SIGINT, static_cast<int>(SA_RESETHAND));
  handle(SIGTERM, 0);
  if (!time_limit)
    return;
  handle(SIGALRM, 0);
  // The alarm repeats, in case the first comes just before a read begins to wait.
  const auto microseconds = static_cast<std::int64_t>(*time_limit * 1e6) + 1;
  const itimerval alarm{{0, 50'000}, {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(ITIMER_REAL, &alarm, nullptr);
}

void cancel_alarm() {
  const itimerval never{};
  setitimer(ITIMER_REAL, &never, nullptr);
}

} // namespace whowins::cli
