#pragma once

#include <atomic>
#include <optional>

namespace whowins::cli {

const std::atomic<bool>& stop_flag();

/// From now on SIGINT, SIGTERM and the end of the time limit set the flag, and wake a read that is
/// waiting. A second SIGINT ends the program at once.
void stop_on_signals(std::optional<double> time_limit);

/// Call this before writing results, which a late alarm must not cut short.
void cancel_alarm();

} // namespace whowins::cli
