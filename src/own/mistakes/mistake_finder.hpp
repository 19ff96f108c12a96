#pragma once

#include "own/position.hpp"

#include <whowins/mistakes.hpp>

namespace whowins::own {

/// The short form of `find_mistake` that goes with each solve. It makes about that many moves, in
/// an order that depends on the seed, and throws `MistakeInRules` at a fault that is certain.
void check_briefly(const AnyPosition& start, bool misere, std::uint64_t moves, std::uint64_t seed);

} // namespace whowins::own
