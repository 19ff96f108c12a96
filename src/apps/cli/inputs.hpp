// Converts a parsed command line to the types of the public API.
#pragma once

#include "apps/cli/program.hpp"

namespace whowins::cli {

/// The limits that the options give. Their stop flag is the one that signals set.
Limits limits_of(const Invocation& invocation);
/// The statistics on one line, for `--stats` and the progress line.
std::string describe(const Statistics& cost);

/// The file that FILE names. If there is no such file and the game accepts a literal input, the
/// arguments themselves are the input.
Input input_of(const Invocation& invocation);

} // namespace whowins::cli
