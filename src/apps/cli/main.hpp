#pragma once

namespace whowins::cli {

/// The body of `main`. A non-empty `command` is inserted before the arguments, which makes the
/// single-command programs `dancebattle` and `zcut` that the original contests call for.
int run_main(int argc, char** argv, const char* command);

} // namespace whowins::cli
