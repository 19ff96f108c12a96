#pragma once

#include "rules/battle.hpp"
#include "rules/random.hpp"

namespace whowins::rules {

/// A legal history of `turns` turns, `doubles` of them doubles. It has fewer of either if the
/// random walk runs into a corner.
Battle random_battle(Vertex moves, std::size_t turns, std::size_t doubles, Random& random);

} // namespace whowins::rules
