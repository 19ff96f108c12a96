// The games on which the search was tuned. They are written plainly, and give no hints.
#pragma once

#include "grid.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace bench {

/// In Domineering one player lays dominoes upright and the other flat. In Cram both lay them both
/// ways.
template <int Rows, int Columns, bool IsCram = false>
struct Dominoes {
  using Board = Grid<Rows, Columns>;
  using Move = Cells;
  Cells free = Board::all;
  bool upright = true;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (const int step : {Board::stride, 1})
      if (IsCram || upright == (step != 1))
        for_each(free & free >> step, [&](Cells cell) { list.push_back(cell | cell << step); });
    return list;
  }
  void play(Move domino) {
    free ^= domino;
    upright = IsCram || !upright;
  }
  void encode(Encoder& out) const { out << free << upright; }
};

template <int Rows, int Columns>
struct Clobber : Stones {
  using Board = Grid<Rows, Columns>;
  Clobber() : Stones{Board::dark, Board::all ^ Board::dark} {}

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for_each(mine, [&](Cells from) {
      for_each(Board::neighbours(from) & theirs, [&](Cells to) { list.push_back(from | to); });
    });
    return list;
  }
  void play(Move both) { theirs = std::exchange(mine, theirs & ~both) ^ both; }
};

template <int Rows, int Columns, int Length>
struct InARow : Stones {
  using Board = Grid<Rows, Columns>;

  std::vector<Move> moves() const { return each(Board::all ^ mine ^ theirs); }
  Verdict verdict() const {
    if (Board::has_line(theirs, Length))
      return Verdict::Lose;
    return (mine | theirs) == Board::all ? Verdict::Draw : Verdict::Unknown;
  }
};

/// On an array, as a first attempt would be.
template <int Columns, int Rows>
struct ConnectFour {
  using Move = int;
  std::array<std::int8_t, std::size_t{Columns} * Rows> cells{};
  std::array<std::uint8_t, Columns> heights{};
  int played = 0;
  bool is_over = false;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (int column = 0; column < Columns; ++column)
      if (heights[column] < Rows)
        list.push_back(column);
    return list;
  }
  void play(Move column) {
    const int row = heights[column]++;
    const auto player = static_cast<std::int8_t>(played++ % 2 + 1);
    cells[column * Rows + row] = player;
    const auto run = [&](int across, int up) {
      int length = 0;
      for (int x = column + across, y = row + up;
           x >= 0 && x < Columns && y >= 0 && y < Rows && cells[x * Rows + y] == player;
           x += across, y += up)
        ++length;
      return length;
    };
    for (const auto& [across, up] : {std::pair(1, 0), {0, 1}, {1, 1}, {1, -1}})
      is_over = is_over || run(across, up) + run(-across, -up) >= 3;
  }
  void encode(Encoder& out) const { out << cells; }
  Verdict verdict() const {
    if (is_over)
      return Verdict::Lose;
    return played == Columns * Rows ? Verdict::Draw : Verdict::Unknown;
  }
};

/// The first player joins the top to the bottom.
template <int Rows, int Columns>
struct Hex : Stones {
  using Board = Grid<Rows, Columns>;

  std::vector<Move> moves() const { return each(Board::all ^ mine ^ theirs); }
  Verdict verdict() const {
    constexpr std::array edges{std::pair(Board::column(0), Board::column(Columns - 1)),
                               std::pair(Board::row(0), Board::row(Rows - 1))};
    const auto [from, to] = edges[std::popcount(mine | theirs) % 2];
    const Cells reached = Board::flood(theirs & from, theirs, [](Cells cells) {
      return Board::neighbours(cells) | cells << Columns | cells >> Columns;
    });
    return (reached & to) != 0 ? Verdict::Lose : Verdict::Unknown;
  }
};

template <int Rows, int Columns>
struct Breakthrough : Stones {
  using Board = Grid<Rows, Columns>;
  bool goes_up = true;

  Breakthrough()
      : Stones{Board::row(0) | Board::row(1), Board::row(Rows - 1) | Board::row(Rows - 2)} {}

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for_each(mine, [&](Cells from) {
      const Cells ahead = Board::shift(from, goes_up ? Board::stride : -Board::stride);
      for_each(((ahead & ~theirs) | Board::shift(ahead, 1) | Board::shift(ahead, -1)) & ~mine,
               [&](Cells to) { list.push_back(from | to); });
    });
    return list;
  }
  void play(Move both) {
    theirs = std::exchange(mine, theirs & ~both) ^ both;
    goes_up = !goes_up;
  }
  void encode(Encoder& out) const { out << mine << theirs << goes_up; }
  Verdict verdict() const {
    constexpr std::array homes{Board::row(Rows - 1), Board::row(0)};
    return (theirs & homes[goes_up ? 1 : 0]) != 0 ? Verdict::Lose : Verdict::Unknown;
  }
};

/// Go in which no stone may be captured.
template <int Rows, int Columns>
struct NoGo : Stones {
  using Board = Grid<Rows, Columns>;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    const Cells free = Board::all ^ mine ^ theirs;
    for_each(free, [&](Cells cell) {
      const auto has_liberties = [&](Cells stones) {
        const Cells at_liberty = Board::neighbours(free ^ cell) & stones;
        return Board::flood(at_liberty, stones, Board::neighbours) == stones;
      };
      if (has_liberties(mine | cell) && has_liberties(theirs))
        list.push_back(cell);
    });
    return list;
  }
};

/// The move 0 is a pass.
template <int Rows, int Columns>
struct Othello : Stones {
  using Board = Grid<Rows, Columns>;
  static constexpr int stride = Board::stride;
  static constexpr Cells corner = Board::cell(Rows / 2 - 1, Columns / 2 - 1);
  int passes = 0;

  Othello() : Stones{corner << 1 | corner << stride, corner | corner << (stride + 1)} {}

  Cells flips(Cells cell) const {
    Cells flipped = 0;
    for (const int step : {1, stride - 1, stride, stride + 1})
      for (const int way : {step, -step}) {
        Cells line = 0;
        Cells next = Board::shift(cell, way);
        for (; (next & theirs) != 0; next = Board::shift(next, way))
          line |= next;
        flipped |= (next & mine) != 0 ? line : 0;
      }
    return flipped;
  }
  std::vector<Move> moves() const {
    std::vector<Move> list = each(Board::all ^ mine ^ theirs);
    std::erase_if(list, [this](Cells cell) { return flips(cell) == 0; });
    return list.empty() ? std::vector<Move>{0} : list;
  }
  void play(Move cell) {
    const Cells flipped = flips(cell);
    theirs = std::exchange(mine, theirs ^ flipped) | flipped | cell;
    passes = cell == 0 ? passes + 1 : 0;
  }
  void encode(Encoder& out) const { out << mine << theirs << passes; }
  Verdict verdict() const {
    if (passes < 2)
      return Verdict::Unknown;
    const int lead = std::popcount(mine) - std::popcount(theirs);
    return lead == 0 ? Verdict::Draw : lead > 0 ? Verdict::Win : Verdict::Lose;
  }
};

struct Chomp {
  using Move = std::pair<int, int>;
  std::vector<int> heights;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (int column = 0; column < std::ssize(heights); ++column)
      for (int row = column == 0 ? 1 : 0; row < heights[column]; ++row)
        list.emplace_back(column, row);
    return list;
  }
  void play(Move bite) {
    for (int& height : std::span(heights).subspan(bite.first))
      height = std::min(height, bite.second);
  }
  void encode(Encoder& out) const { out << heights; }
};

struct Nim {
  using Move = std::pair<int, int>;
  std::vector<int> heaps;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (int heap = 0; heap < std::ssize(heaps); ++heap)
      for (int left = 0; left < heaps[heap]; ++left)
        list.emplace_back(heap, left);
    return list;
  }
  void play(Move move) { heaps[move.first] = move.second; }
  void encode(Encoder& out) const { out << heaps; }
};

struct Kayles {
  using Move = Cells;
  Cells pins;

  std::vector<Move> moves() const {
    std::vector<Move> list = each(pins);
    for_each(pins & pins >> 1U, [&list](Cells pin) { list.push_back(3 * pin); });
    return list;
  }
  void play(Move hit) { pins ^= hit; }
  void encode(Encoder& out) const { out << pins; }
};

/// Toads go right and frogs left, by a step or by a jump over one of the others.
struct ToadsAndFrogs {
  using Move = std::pair<int, int>;
  std::string strip;
  char mover = 'T';

  std::vector<Move> moves() const {
    std::vector<Move> list;
    const int way = mover == 'T' ? 1 : -1;
    const auto at = [this](int place) {
      return place >= 0 && place < std::ssize(strip) ? strip[place] : mover;
    };
    for (int from = 0; from < std::ssize(strip); ++from)
      if (strip[from] == mover && at(from + way) != mover)
        if (const int to = from + (at(from + way) == '.' ? way : 2 * way); at(to) == '.')
          list.emplace_back(from, to);
    return list;
  }
  void play(Move move) {
    std::swap(strip[move.first], strip[move.second]);
    mover = mover == 'T' ? 'F' : 'T';
  }
  void encode(Encoder& out) const { out << strip << mover; }
};

/// Directed vertex geography on a torus, whose tree is lopsided.
template <int Rows, int Columns>
struct Torus {
  using Move = int;
  std::bitset<std::size_t{Rows} * Columns> visited = 1;
  int token = 0;

  std::vector<Move> moves() const {
    std::vector<Move> list{(token + Columns) % (Rows * Columns),
                           token - token % Columns + (token + 1) % Columns};
    std::erase_if(list, [this](int vertex) { return visited[vertex]; });
    return list;
  }
  void play(Move vertex) { visited.set(token = vertex); }
  void encode(Encoder& out) const { out << visited << token; }
};

/// Edge geography on a complete graph with loops, less a few edges.
template <int Order>
struct Trail {
  using Move = int;
  std::array<std::uint8_t, Order> spent{0b110, 0b1001, 0b101, 0b10};
  int token = 0;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (int vertex = 0; vertex < Order; ++vertex)
      if ((spent[token] >> vertex & 1) == 0)
        list.push_back(vertex);
    return list;
  }
  void play(Move vertex) {
    spent[token] |= static_cast<std::uint8_t>(1 << vertex);
    spent[vertex] |= static_cast<std::uint8_t>(1 << token);
    token = vertex;
  }
  void encode(Encoder& out) const { out << spent << token; }
};

template <class Run>
void for_each_tuned_game(Run run) {
  run("Domineering 5x6", Dominoes<5, 6>{});
  run("Domineering 6x6", Dominoes<6, 6>{});
  run("Cram 4x5", Dominoes<4, 5, true>{});
  run("Cram 5x5", Dominoes<5, 5, true>{});
  run("Clobber 4x5", Clobber<4, 5>{});
  run("Four in a row 4x4", InARow<4, 4, 4>{});
  run("Three in a row 4x5", InARow<4, 5, 3>{});
  run("Connect Four 5x4", ConnectFour<5, 4>{});
  run("Connect Four 5x5", ConnectFour<5, 5>{});
  run("Hex 4x4", Hex<4, 4>{});
  run("Breakthrough 5x3", Breakthrough<5, 3>{});
  run("NoGo 4x4", NoGo<4, 4>{});
  run("Othello 4x6", Othello<4, 6>{});
  run("Chomp 9x12", Chomp{std::vector(12, 9)});
  run("Nim 7, 9, 11, 13, 15", Nim{{7, 9, 11, 13, 15}});
  run("Kayles 22", Kayles{(Cells{1} << 22U) - 1});
  run("Toads and Frogs 6, 5, 6", ToadsAndFrogs{"TTTTTT.....FFFFFF"});
  run("Geography on C7 x C9", Torus<7, 9>{});
  run("Edge geography on 8 vertices", Trail<8>{});
}

} // namespace bench
