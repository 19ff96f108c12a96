#pragma once

#include <atomic>

namespace whowins::process {

/// The flag that a signal sets to ask for an orderly stop.
const std::atomic<bool>& stop_flag();

/// From now on SIGINT, SIGTERM and SIGHUP set the flag. A second SIGINT ends the program at once.
void stop_on_signals();

} // namespace whowins::process
