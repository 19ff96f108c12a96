#pragma once

#include <atomic>

namespace whowins::cli {

const std::atomic<bool>& stop_flag();

void ask_to_stop();

/// From now on SIGINT, SIGTERM and SIGHUP set the flag. A second SIGINT ends the program at once.
void stop_on_signals();
/// Sets the flag after this long, which also ends a read that is waiting.
void stop_after(double seconds);

} // namespace whowins::cli
