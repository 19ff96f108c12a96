#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace whowins::rules {

/// z-cut's two cuts: a vertical one splits x, a horizontal one y.
enum class Cut : std::uint8_t { Vertical, Horizontal };
/// `Lower` is the half with the smaller coordinates.
enum class Half : std::uint8_t { Lower, Upper };

inline constexpr std::array both_cuts{Cut::Vertical, Cut::Horizontal};
inline constexpr std::array both_halves{Half::Lower, Half::Upper};

constexpr std::string_view name(Cut cut) {
  return cut == Cut::Vertical ? "ver" : "hor";
}

constexpr std::string_view name(Cut cut, Half half) {
  if (cut == Cut::Vertical)
    return half == Half::Lower ? "left" : "right";
  return half == Half::Lower ? "down" : "up";
}

/// A square of the board, with coordinates counted from 0.
struct Field {
  std::uint32_t x = 0;
  std::uint32_t y = 0;
};

/// What is left of the board after some cuts. Such cuts divide the board into a grid of boxes, and
/// `column` and `row`, counted from 0, select one of them.
struct Piece {
  unsigned vertical_cuts = 0;
  unsigned horizontal_cuts = 0;
  std::uint32_t column = 0;
  std::uint32_t row = 0;

  constexpr unsigned cuts() const { return vertical_cuts + horizontal_cuts; }

  constexpr Piece half(Cut cut, Half half) const {
    const std::uint32_t upper = half == Half::Upper ? 1 : 0;
    if (cut == Cut::Vertical)
      return {vertical_cuts + 1, horizontal_cuts, 2 * column + upper, row};
    return {vertical_cuts, horizontal_cuts + 1, column, 2 * row + upper};
  }

  /// The half that holds a field of this piece, on a board of `rounds` rounds.
  constexpr Half half_with(Field field, Cut cut, unsigned rounds) const {
    const std::uint32_t place = cut == Cut::Vertical ? field.x >> (rounds - 1 - vertical_cuts)
                                                     : field.y >> (rounds - 1 - horizontal_cuts);
    return place % 2 == 0 ? Half::Lower : Half::Upper;
  }

  auto operator<=>(const Piece&) const = default;
};

} // namespace whowins::rules
