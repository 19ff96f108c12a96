// More games on which the search was tuned.
#pragma once

#include "grid.hpp"

namespace bench {

/// In Col a stone may not touch one of its own colour, and in Snort one of the other.
template <int Rows, int Columns, bool IsSnort>
struct Colouring : Stones {
  using Board = Grid<Rows, Columns>;

  std::vector<Move> moves() const {
    return each(Board::all & ~(mine | theirs | Board::neighbours(IsSnort ? theirs : mine)));
  }
};

/// A stone jumps over one of the other's, once, and takes it.
template <int Rows, int Columns>
struct Konane : Stones {
  using Board = Grid<Rows, Columns>;
  static constexpr Cells stones =
      Board::all ^ Board::cell(Rows / 2, Columns / 2) ^ Board::cell(Rows / 2, Columns / 2 - 1);

  Konane() : Stones{stones & Board::dark, stones & ~Board::dark} {}

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for_each(mine, [&](Cells from) {
      for (const int step : {1, -1, Board::stride, -Board::stride}) {
        const Cells over = Board::shift(from, step) & theirs;
        if (const Cells to = Board::shift(over, step) & ~(mine | theirs); to != 0)
          list.push_back(from | over | to);
      }
    });
    return list;
  }
  void play(Move jump) { theirs = std::exchange(mine, theirs & ~jump) ^ (jump & ~theirs); }
};

/// With one amazon each.
template <int Rows, int Columns>
struct Amazons {
  using Board = Grid<Rows, Columns>;
  using Move = std::pair<Cells, Cells>;
  Cells mine = Board::cell(0, 1);
  Cells theirs = Board::cell(Rows - 1, Columns - 2);
  Cells free = Board::all ^ mine ^ theirs;

  static Cells reach(Cells from, Cells within) {
    Cells reached = 0;
    for (const int step : {1, Board::stride - 1, Board::stride, Board::stride + 1})
      for (const int way : {step, -step})
        for (Cells next = from; (next = Board::shift(next, way) & within) != 0;)
          reached |= next;
    return reached;
  }
  std::vector<Move> moves() const {
    std::vector<Move> list;
    for_each(reach(mine, free), [&](Cells to) {
      for_each(reach(to, free | mine), [&](Cells arrow) { list.emplace_back(to, arrow); });
    });
    return list;
  }
  void play(Move move) {
    free = (free | mine) ^ move.first ^ move.second;
    mine = std::exchange(theirs, move.first);
  }
  void encode(Encoder& out) const { out << mine << theirs << free; }
};

/// Chess pawns without the double step. The first to reach the far row wins.
template <int Rows, int Columns>
struct Pawns : Stones {
  using Board = Grid<Rows, Columns>;
  bool goes_up = true;

  Pawns() : Stones{Board::row(0), Board::row(Rows - 1)} {}

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for_each(mine, [&](Cells from) {
      const Cells ahead = Board::shift(from, goes_up ? Board::stride : -Board::stride);
      const Cells taken = (Board::shift(ahead, 1) | Board::shift(ahead, -1)) & theirs;
      for_each((ahead & ~(mine | theirs)) | taken, [&](Cells to) { list.push_back(from | to); });
    });
    return list;
  }
  void play(Move both) {
    theirs = std::exchange(mine, theirs & ~both) ^ both;
    goes_up = !goes_up;
  }
  void encode(Encoder& out) const { out << mine << theirs << goes_up; }
  Verdict verdict() const {
    return (theirs & Board::row(goes_up ? 0 : Rows - 1)) != 0 ? Verdict::Lose : Verdict::Unknown;
  }
};

/// Whoever makes a line loses.
template <int Rows, int Columns, int Length>
struct AvoidALine : Stones {
  using Board = Grid<Rows, Columns>;

  std::vector<Move> moves() const { return each(Board::all ^ mine ^ theirs); }
  Verdict verdict() const {
    if (Board::has_line(theirs, Length))
      return Verdict::Win;
    return (mine | theirs) == Board::all ? Verdict::Draw : Verdict::Unknown;
  }
};

/// Whoever makes a square of four stones, with its sides along the grid, wins.
template <int Rows, int Columns>
struct Squares : Stones {
  using Board = Grid<Rows, Columns>;

  std::vector<Move> moves() const { return each(Board::all ^ mine ^ theirs); }
  Verdict verdict() const {
    for (int side = 1; side < std::min(Rows, Columns); ++side) {
      Cells right = theirs;
      for (int step = 0; step < side; ++step)
        right = Board::shift(right, 1);
      if (const Cells pairs = right & theirs; (pairs & pairs >> (side * Board::stride)) != 0)
        return Verdict::Lose;
    }
    return (mine | theirs) == Board::all ? Verdict::Draw : Verdict::Unknown;
  }
};

/// Each number is a multiple or a factor of the last, and none is said twice. The first is even.
template <int Largest>
struct JuniperGreen {
  using Move = int;
  std::uint64_t said = 0;
  int last = 0;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (int number = 1; number <= Largest; ++number)
      if ((said >> number & 1U) == 0 &&
          (last == 0 ? number % 2 == 0 : number % last == 0 || last % number == 0))
        list.push_back(number);
    return list;
  }
  void play(Move number) { said |= std::uint64_t{1} << (last = number); }
  void encode(Encoder& out) const { out << said << last; }
};

template <class Run>
void for_each_further_game(Run run) {
  run("Col 4x5", Colouring<4, 5, false>{});
  run("Snort 4x6", Colouring<4, 6, true>{});
  run("Konane 5x6", Konane<5, 6>{});
  run("Amazons 4x4", Amazons<4, 4>{});
  run("Pawns 5x6", Pawns<5, 6>{});
  run("Avoid three in a row 4x4", AvoidALine<4, 4, 3>{});
  run("Squares 4x4", Squares<4, 4>{});
  run("Juniper Green 36", JuniperGreen<36>{});
}

} // namespace bench
