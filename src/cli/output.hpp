#pragma once

#include <string>
#include <string_view>

namespace whowins::cli {

/// Results, to standard output. Both throw `std::system_error` if it takes no more.
void print(std::string_view text);
void flush();

/// A line on standard error, in place of any progress line.
void remark(const std::string& line);

/// Rewrites the progress line; an empty one clears it. Only a terminal shows it.
void show_progress(std::string_view line);

} // namespace whowins::cli
