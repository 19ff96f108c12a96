#pragma once

#include "base/platform/deadline.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace whowins::cli {

/// Bounds the wait for a reader of standard output and standard error. At first only a signal does.
void set_output_deadline(const Deadline& deadline);

/// Results, to standard output. Both throw as an `platform::OutputStream` does.
void print(std::string_view text);
void flush();

enum class Tone : std::uint8_t { Plain, Bold, Solver, Warning };
/// In colour, if standard output is a terminal and NO_COLOR is not set.
std::string toned(std::string_view text, Tone tone);

/// A line on standard error, in place of any progress line.
void remark(const std::string& line);

/// Rewrites the progress line; an empty one clears it. Only a terminal shows it.
void show_progress(std::string_view line);

} // namespace whowins::cli
