// Checks that a position is the sum of its `parts()`.
#pragma once

#include "own/mistakes/bare_values.hpp"

namespace whowins::own {

struct SumFault {
  std::string cause;
  AnyPosition::Pointer witness; ///< A part, or a position after a move, that shows the fault.
};

/// A brief check looks only for what would make a solve wrong.
std::optional<SumFault> check_sum(const AnyPosition& whole, bool is_brief, BareValues& bare);

} // namespace whowins::own
