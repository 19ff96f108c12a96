#pragma once

namespace whowins::cli {

/// A `command` that is not empty comes before the arguments: the programs that the original judges
/// ran are one command each.
int run_main(int argc, char** argv, const char* command);

} // namespace whowins::cli
