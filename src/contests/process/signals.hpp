#pragma once

#include <atomic>

namespace whowins::process {

const std::atomic<bool>& stop_flag();

void ask_to_stop();

/// From now on SIGINT, SIGTERM and SIGHUP set the flag. A second SIGINT ends the program at once.
void stop_on_signals();

} // namespace whowins::process
