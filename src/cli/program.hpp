#pragma once

#include "cli/invocation.hpp"

namespace whowins::cli {

/// Turns what the job throws into a message and an exit status.
Exit guarded(const std::function<Exit()>& job);

/// All of whowins. With `spread`, only the commands that solve a position are allowed.
int run_program(std::vector<std::string> arguments, const Spread& spread = {});

} // namespace whowins::cli
