// An invocation's arguments, in the terms of the API.
#pragma once

#include "apps/cli/program.hpp"

namespace whowins::cli {

/// With the flag that signals set.
Limits limits_of(const Invocation& invocation);
std::string describe(const Statistics& cost);

/// The file, or the input itself where the game takes one on the command line.
Input input_of(const Invocation& invocation);

} // namespace whowins::cli
