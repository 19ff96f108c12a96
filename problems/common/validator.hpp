#pragma once

#include "common/strict_reader.hpp"

namespace whowins::problems {

/// A validator's exit codes in the problem package format. Any other means that it failed itself.
inline constexpr int accepted = 42;
inline constexpr int rejected = 43;

/// An input validator's exit code: whether `read` takes all of standard input.
template <class Read>
int validate_input(Read read) {
  try {
    StrictReader reader(stdin);
    read(reader);
    reader.end();
    return accepted;
  } catch (const std::runtime_error& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return rejected;
  }
}

} // namespace whowins::problems
