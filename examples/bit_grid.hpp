// A rectangular board whose sets of squares are the bits of one word.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <stdexcept>

class BitGrid {
public:
  using Squares = std::uint64_t;
  /// Two sets of squares, such as the stones of Left and of Right.
  using Pair = std::array<Squares, 2>;

  /// Each row is followed by an unused bit, so that a shift cannot wrap round to the next row.
  BitGrid(int rows, int columns) : rows_(rows), stride_(columns + 1) {
    if (rows < 1 || columns < 1 || columns > 62 || rows > 64 / stride_)
      throw std::invalid_argument("the board does not fit in 64 bits");
    for (int row = 0; row < rows; ++row)
      first_column_ |= square(row, 0);
    all_ = first_column_ * (square(0, columns) - 1);
  }

  int stride() const { return stride_; }
  Squares all() const { return all_; }
  Squares square(int row, int column) const { return Squares{1} << (row * stride_ + column); }
  Squares neighbours(Squares set) const {
    return (set << 1U | set >> 1U | set << stride_ | set >> stride_) & all_;
  }

  /// The squares of the set that are connected to its lowest one.
  Squares first_region(Squares set) const {
    Squares region = set & -set;
    for (Squares before = 0; region != before;)
      region |= neighbours(before = region) & set;
    return region;
  }

  /// The least of the four mirror images, moved into the corner. The sets must not both be empty.
  Pair normalised(Pair sets) const {
    const Pair flipped{flip(sets[0]), flip(sets[1])};
    return std::min(
        {in_corner(sets), in_corner(flipped), in_corner(rotate(sets)), in_corner(rotate(flipped))});
  }

private:
  Squares flip(Squares set) const {
    Squares flipped = 0;
    for (int row = 0; row < rows_; ++row, set >>= stride_)
      flipped = flipped << stride_ | (set & (square(1, 0) - 1));
    return flipped;
  }

  /// Reversing the bits turns the board upside down.
  Pair rotate(Pair sets) const {
    for (Squares& set : sets) {
      set = __builtin_bswap64(set);
      set = (set >> 4U & 0x0f0f0f0f0f0f0f0f) | (set & 0x0f0f0f0f0f0f0f0f) << 4U;
      set = (set >> 2U & 0x3333333333333333) | (set & 0x3333333333333333) << 2U;
      set = (set >> 1U & 0x5555555555555555) | (set & 0x5555555555555555) << 1U;
      set >>= 65 - rows_ * stride_;
    }
    return sets;
  }

  Pair in_corner(Pair sets) const {
    const Squares both = sets[0] | sets[1];
    int shift = std::countr_zero(both) / stride_ * stride_;
    while ((both >> shift & first_column_) == 0)
      ++shift;
    return {sets[0] >> shift, sets[1] >> shift};
  }

  int rows_;
  int stride_;
  Squares first_column_ = 0;
  Squares all_ = 0;
};
