// Connect Four, with what is known of it as hints: a game with draws, an estimate and bounds.
#pragma once

#include <whowins/solver.hpp>

/// A cell is a bit, column by column from the bottom. Each column has a spare bit on top.
using Bits = std::uint64_t;

struct Board {
  int stride;
  Bits bottom = 0;
  Bits all = 0;
  Bits upper = 0; ///< If each column is cut into pairs from the top, the upper cell of each pair.
  std::vector<Bits> columns{}; ///< From the centre outwards.

  Board(int width, int height) : stride(height + 1) {
    for (int place = 0; place < width; ++place) {
      const int column = width / 2 + (place % 2 == 0 ? place : -place - 1) / 2;
      bottom |= Bits{1} << (column * stride);
      all |= columns.emplace_back(((Bits{1} << height) - 1) << (column * stride));
    }
    for (int row = height - 1; row >= 0; row -= 2)
      upper |= bottom << row;
  }
  /// The first cell of each line of four of these cells, in one direction.
  static Bits lines(Bits set, int step) {
    return set & set >> step & (set & set >> step) >> 2 * step;
  }
  Bits in_lines(Bits cells) const {
    const auto along = [cells](int step) {
      const Bits half = lines(cells, step) | lines(cells, step) << step;
      return half | half << 2 * step;
    };
    return along(1) | along(stride - 1) | along(stride) | along(stride + 1);
  }
  /// The cells that would give these stones a line.
  Bits threats(Bits own) const {
    const auto along = [own](int step) {
      return (own << step & own << 2 * step & (own << 3 * step | own >> step)) |
             (own >> step & own >> 2 * step & (own >> 3 * step | own << step));
    };
    const Bits upright = own << 1U & own << 2U & own << 3U;
    return upright | along(stride - 1) | along(stride) | along(stride + 1);
  }
  Bits above(Bits cells) const { return all & ~(cells ^ ((cells | ~all) - bottom)); }
  Bits mirrored(Bits cells) const {
    Bits image = 0;
    for (std::size_t left = columns.size(); left > 0; --left, cells >>= stride)
      image = image << stride | (cells & ((Bits{1} << stride) - 1));
    return image;
  }
};

struct ConnectFour {
  using Move = Bits;
  using Verdict = whowins::Verdict;
  using enum whowins::Verdict;
  static constexpr whowins::Hints hints{.estimate = true, .bounds = true};

  const Board* board;
  Bits mine = 0;
  Bits theirs = 0;
  Bits my_threats = 0;
  Bits their_threats = 0;

  Bits empty() const { return board->all ^ mine ^ theirs; }
  Bits playable() const { return ((mine | theirs) + board->bottom) & board->all; }
  /// The moves that do not let the other player win at once. No other is worth trying.
  Bits safe() const {
    const Bits forced = playable() & their_threats;
    const Bits blocking = forced == 0 ? playable() : (forced & (forced - 1)) == 0 ? forced : 0;
    return blocking & ~(their_threats >> 1U);
  }
  /// The cells of the lines that these stones can still finish. Play ends at a cell that wins for
  /// both.
  Bits open_lines(Bits own) const {
    return board->in_lines(own | (empty() & ~board->above(my_threats & their_threats)));
  }

  auto moves() const {
    return std::views::transform(board->columns, [cells = safe()](Bits in) { return cells & in; }) |
           std::views::filter(std::identity());
  }
  void play(Move cell) {
    mine = std::exchange(theirs, mine | cell);
    my_threats = std::exchange(their_threats, board->threats(theirs) & empty()) & ~cell;
  }
  Verdict verdict() const { return playable() & my_threats ? Win : empty() == 0 ? Draw : Unknown; }
  /// A stone in no open line of its owner's only fills its cell, whoever owns it. And a position
  /// plays like its mirror image.
  void encode(whowins::Encoder& out) const {
    const std::pair key((mine & open_lines(mine)) + (mine | theirs), theirs & open_lines(theirs));
    out << std::min(key, {board->mirrored(key.first), board->mirrored(key.second)});
  }
  /// Their threats count the more, the sooner they can be played, unless one of mine lies just
  /// below.
  int estimate() const {
    const auto count = [&](Bits in) {
      return std::popcount(their_threats & ~(my_threats << 1U) & in);
    };
    return -12 * count(playable()) - 5 * count(playable() << 1U) - 3 * count(board->all);
  }
  /// A player who can finish no line gets a draw at best.
  std::pair<Verdict, Verdict> bounds() const {
    const Verdict most = safe() == 0 ? Lose : most_against_pairing();
    return {most != Lose && open_lines(theirs) == 0 ? Draw : Lose,
            most == Win && open_lines(mine) == 0 ? Draw : most};
  }
  /// With an even number of cells empty, they can answer the lower cell of each pair with the
  /// upper, and a cell without a partner with another: Allis's claimeven. With an odd number, they
  /// can do so if one column is paired from a threat of theirs down, since play ends there.
  Verdict most_against_pairing() const {
    if (std::popcount(empty()) % 2 == 0)
      return most_if_they_claim(board->upper);
    if (const Bits ends = their_threats & ~board->upper & ~playable(); ends != 0)
      for (const Bits column : board->columns)
        if ((ends & column) != 0 && most_if_they_claim(board->upper ^ column) == Lose)
          return Lose;
    return Win;
  }
  /// I get at most the other cells, and none above a threat that they claim. And of two lines in
  /// the same direction and columns, the lower is finished first.
  Verdict most_if_they_claim(Bits upper) const {
    const Bits claimed = theirs | (empty() & upper & ~playable());
    const Bits left = mine | (empty() & ~claimed & ~board->above(their_threats & claimed));
    Bits my_lines = Board::lines(left, 1);
    for (const int step : {board->stride - 1, board->stride, board->stride + 1})
      my_lines |= Board::lines(left, step) & ~board->above(Board::lines(claimed, step));
    return my_lines != 0 ? Win : board->in_lines(claimed) != 0 ? Lose : Draw;
  }
};
