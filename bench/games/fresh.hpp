// Games that were written after the search was last tuned.
#pragma once

#include "suite.hpp"

namespace bench {

/// Both players put down the same mark, and whoever completes three in a row wins.
template <int Rows, int Columns>
struct Treblecross {
  using Board = Grid<Rows, Columns>;
  using Move = Cells;
  Cells marks = 0;

  std::vector<Move> moves() const { return each(Board::all ^ marks); }
  void play(Move cell) { marks |= cell; }
  void encode(Encoder& out) const { out << marks; }
  Verdict verdict() const { return Board::has_line(marks, 3) ? Verdict::Lose : Verdict::Unknown; }
};

/// A move takes a cell, and bars its neighbours to both players.
template <int Rows, int Columns>
struct NodeKayles {
  using Board = Grid<Rows, Columns>;
  using Move = Cells;
  Cells free = Board::all;

  std::vector<Move> moves() const { return each(free); }
  void play(Move cell) { free &= ~(cell | Board::neighbours(cell)); }
  void encode(Encoder& out) const { out << free; }
};

/// Each player steps a piece to a neighbouring cell, and the cell that it leaves is gone.
template <int Rows, int Columns>
struct Tron : Stones {
  using Board = Grid<Rows, Columns>;
  Cells free;

  Tron()
      : Stones{Board::cell(0, 0), Board::cell(Rows - 1, Columns - 2)},
        free(Board::all ^ mine ^ theirs) {}

  std::vector<Move> moves() const { return each(Board::neighbours(mine) & free); }
  void play(Move cell) {
    free ^= cell;
    mine = std::exchange(theirs, cell);
  }
  void encode(Encoder& out) const { out << free << mine << theirs; }
};

/// Coins lie on a strip, and a move slides one to any free place further left (Welter's game).
struct Welter {
  using Move = Cells;
  Cells coins;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for_each(coins, [&](Cells from) {
      for_each((from - 1) & ~coins, [&](Cells to) { list.push_back(from | to); });
    });
    return list;
  }
  void play(Move both) { coins ^= both; }
  void encode(Encoder& out) const { out << coins; }
};

template <class Run>
void for_each_fresh_game(Run run) {
  run("Treblecross 5x6", Treblecross<5, 6>{});
  run("Node Kayles 6x7", NodeKayles<6, 7>{});
  run("Tron 6x7", Tron<6, 7>{});
  run("Welter's game with 6 coins", Welter{0b1010010001000100100U << 10U});
}

} // namespace bench
