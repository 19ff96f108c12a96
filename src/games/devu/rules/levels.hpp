#pragma once

#include "base/text/lines.hpp"

#include <vector>

namespace whowins::rules {

/// DevuAndGame's array: the location that each one's exit leads to.
using Levels = std::vector<int>;
inline constexpr int way_out = -1;
inline constexpr std::size_t most_levels = 200'000'000;

/// Reads the array in brackets, after a count, or bare.
Levels read_levels(text::Lines& lines);

std::string fingerprint(const Levels& levels);

} // namespace whowins::rules
