#pragma once

#include "base/text/lines.hpp"

#include <vector>

namespace whowins::rules {

/// DevuAndGame's array: entry i is the location that the exit of location i leads to, or `way_out`.
using Levels = std::vector<int>;
inline constexpr int way_out = -1;
inline constexpr std::size_t most_levels = 200'000'000;

/// Reads an array, with or without brackets, and with or without a leading count.
Levels read_levels(text::Lines& lines);

std::string fingerprint(const Levels& levels);

} // namespace whowins::rules
