#pragma once

#include "own/driver.hpp"

namespace whowins::own {

/// The text of a strategy that proves what the driver has found of the root. Throws `Interrupted`
/// at a limit.
std::string find_strategy(Driver& driver, AnyPosition& root, const Solution<std::uint32_t>& found);

} // namespace whowins::own
