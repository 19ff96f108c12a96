#include "contests/process/signals.hpp"

#include <csignal>

namespace whowins::process {
namespace {

std::atomic<bool> stop_asked = false;
static_assert(std::atomic<bool>::is_always_lock_free);

void handle(int signal, int flags) {
  struct sigaction action{};
  action.sa_handler = [](int) { stop_asked = true; };
  action.sa_flags = flags | SA_RESTART;
  sigaction(signal, &action, nullptr);
}

} // namespace

const std::atomic<bool>& stop_flag() {
  return stop_asked;
}

void stop_on_signals() {
  handle(SIGINT, static_cast<int>(SA_RESETHAND));
  handle(SIGTERM, 0);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) // Under nohup it stays ignored.
    handle(SIGHUP, 0);
}

} // namespace whowins::process
