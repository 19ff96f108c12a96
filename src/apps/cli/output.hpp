// The command line's output: results go to standard output, and everything else to standard error.
#pragma once

#include "base/platform/deadline.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace whowins::cli {

/// Limits how long a write to either stream may block. Until this is called, only a signal ends the
/// wait.
void set_output_deadline(const Deadline& deadline);

/// Writes to standard output. `print` and `flush` throw what `platform::OutputStream` throws.
void print(std::string_view text);
void flush();

enum class Tone : std::uint8_t { Plain, Bold, Solver, Warning };
/// Returns the text in colour, if standard output is a capable terminal and NO_COLOR is not set.
std::string toned(std::string_view text, Tone tone);

/// Writes a line to standard error, after clearing any progress line.
void remark(const std::string& line);

/// Rewrites the progress line; an empty one clears it. Only a terminal shows it.
void show_progress(std::string_view line);

} // namespace whowins::cli
