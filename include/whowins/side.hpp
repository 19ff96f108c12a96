#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace whowins {

/// The two players of a partisan game, which is one where each has moves of their own.
enum class Side : std::uint8_t { Left, Right };

inline constexpr std::array both_sides{Side::Left, Side::Right};

constexpr Side opponent(Side side) {
  return side == Side::Left ? Side::Right : Side::Left;
}

constexpr std::string_view to_string(Side side) {
  return side == Side::Left ? "Left" : "Right";
}

} // namespace whowins
