// Clobber, a partisan game that falls apart into regions. A move takes one of your stones onto a
// neighbouring stone of the opponent's, which is removed. Whoever cannot move loses.
#pragma once

#include "bit_grid.hpp"

#include <whowins/partisan.hpp>

#include <vector>

struct Clobber {
  using Squares = BitGrid::Squares;
  struct Move {
    Squares from;
    Squares to;
  };
  static constexpr whowins::Hints hints{.parts = true};

  const BitGrid* grid;
  BitGrid::Pair stones; ///< Left's, and Right's.

  /// The usual start, a full board whose colours alternate. Left has the top left corner.
  static Clobber chequered(const BitGrid& grid) {
    Squares left = 0;
    for (int bit = 0; bit < 64; ++bit)
      left |= Squares{(bit / grid.stride() + bit % grid.stride()) % 2 == 0} << bit;
    return {&grid, {grid.all() & left, grid.all() & ~left}};
  }

  std::vector<Move> moves(whowins::Side side) const {
    const Squares own = stones[side == whowins::Side::Left ? 0 : 1];
    const Squares other = stones[side == whowins::Side::Left ? 1 : 0];
    std::vector<Move> list;
    list.reserve(64);
    for (Squares from = own & grid->neighbours(other); from != 0; from &= from - 1)
      for (Squares to = grid->neighbours(from & -from) & other; to != 0; to &= to - 1)
        list.push_back({from & -from, to & -to});
    return list;
  }

  void play(Move move) {
    for (Squares& own : stones)
      own ^= (own & move.from) != 0 ? move.from | move.to : move.to;
  }

  /// Each connected group of stones that has both colours. Mirror images have the same value, so
  /// one stands for all of them.
  std::vector<Clobber> parts() const {
    std::vector<Clobber> groups;
    groups.reserve(4);
    for (Squares rest = stones[0] | stones[1]; rest != 0;) {
      const Squares group = grid->first_region(rest);
      rest ^= group;
      if ((group & stones[0]) != 0 && (group & stones[1]) != 0)
        groups.push_back({grid, grid->normalised({group & stones[0], group & stones[1]})});
    }
    return groups;
  }

  void encode(whowins::Encoder& out) const { out << stones[0] << stones[1]; }
};
