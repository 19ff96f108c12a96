// Partisan games, written as a user would write them. The search was tuned on Clobber, Domineering,
// Col and Snort, and not on the others.
#pragma once

#include "../../examples/clobber.hpp"

#include <string>

namespace partisan {

using whowins::Side;
using Squares = BitGrid::Squares;

inline std::size_t index_of(Side side) {
  return static_cast<std::size_t>(side);
}

/// Left places upright dominoes, and Right flat ones.
struct Domineering {
  using Move = Squares;
  static constexpr whowins::Hints hints{.parts = true};

  const BitGrid* grid;
  Squares empty;

  std::vector<Move> moves(Side side) const {
    const int step = side == Side::Left ? grid->stride() : 1;
    std::vector<Move> list;
    list.reserve(64);
    for (Squares first = empty & empty >> step; first != 0; first &= first - 1)
      list.push_back((first & -first) | (first & -first) << step);
    return list;
  }
  void play(Move domino) { empty ^= domino; }
  std::vector<Domineering> parts() const {
    std::vector<Domineering> regions;
    regions.reserve(4);
    for (Squares rest = empty & grid->neighbours(empty); rest != 0;) {
      const Squares region = grid->first_region(rest);
      rest ^= region;
      regions.push_back({grid, grid->normalised({region, 0})[0]});
    }
    return regions;
  }
  void encode(whowins::Encoder& out) const { out << empty; }
};

/// Each side paints squares. In Col, neighbours may not have the same colour, and in Snort they may
/// not have different ones.
template <bool IsSnort>
struct Colouring {
  struct Move {
    Squares square;
    Side side;
  };
  static constexpr whowins::Hints hints{.parts = true};

  const BitGrid* grid;
  BitGrid::Pair allowed; ///< The squares that Left may still paint, and those that Right may.

  std::vector<Move> moves(Side side) const {
    std::vector<Move> list;
    list.reserve(64);
    for (Squares rest = allowed[index_of(side)]; rest != 0; rest &= rest - 1)
      list.push_back({rest & -rest, side});
    return list;
  }
  void play(Move move) {
    for (Squares& squares : allowed)
      squares &= ~move.square;
    allowed[index_of(IsSnort ? opponent(move.side) : move.side)] &= ~grid->neighbours(move.square);
  }
  std::vector<Colouring> parts() const {
    std::vector<Colouring> regions;
    regions.reserve(4);
    for (Squares rest = allowed[0] | allowed[1]; rest != 0;) {
      const Squares region = grid->first_region(rest);
      rest ^= region;
      regions.push_back({grid, grid->normalised({allowed[0] & region, allowed[1] & region})});
    }
    return regions;
  }
  void encode(whowins::Encoder& out) const { out << allowed[0] << allowed[1]; }
};

using Col = Colouring<false>;
using Snort = Colouring<true>;

/// An amazon moves like a queen, and then shoots an arrow in the same way, which burns a square.
struct Amazons {
  struct Move {
    std::uint8_t from;
    std::uint8_t to;
    std::uint8_t arrow;
  };
  static constexpr whowins::Hints hints{.parts = true};

  const BitGrid* grid;
  BitGrid::Pair amazons;
  Squares empty;

  std::vector<Move> moves(Side side) const {
    const auto lowest = [](Squares set) {
      return static_cast<std::uint8_t>(std::countr_zero(set));
    };
    std::vector<Move> list;
    list.reserve(64);
    for (Squares from = amazons[index_of(side)]; from != 0; from &= from - 1)
      for (Squares to = reach(from & -from, empty); to != 0; to &= to - 1)
        for (Squares arrow = reach(to & -to, empty | (from & -from)); arrow != 0;
             arrow &= arrow - 1)
          list.push_back({lowest(from), lowest(to), lowest(arrow)});
    return list;
  }
  void play(Move move) {
    const Squares path = Squares{1} << move.from | Squares{1} << move.to;
    amazons[(amazons[0] & path) != 0 ? 0 : 1] ^= path;
    empty ^= path ^ Squares { 1 } << move.arrow;
  }
  std::vector<Amazons> parts() const {
    std::vector<Amazons> regions;
    const Squares open = empty | amazons[0] | amazons[1];
    for (Squares rest = amazons[0] | amazons[1]; rest != 0;) {
      Squares region = rest & -rest;
      for (Squares before = 0; region != before;) {
        before = region;
        const Squares row = (region | region << 1U | region >> 1U) & grid->all();
        region = (row | row << grid->stride() | row >> grid->stride()) & open;
      }
      rest &= ~region;
      if ((region & empty) != 0)
        regions.push_back({grid, {amazons[0] & region, amazons[1] & region}, empty & region});
    }
    return regions;
  }
  void encode(whowins::Encoder& out) const { out << amazons[0] << amazons[1] << empty; }

private:
  Squares reach(Squares from, Squares open) const {
    Squares reached = 0;
    for (const int step : {1, grid->stride() - 1, grid->stride(), grid->stride() + 1}) {
      for (Squares at = from << step & open; at != 0; at = at << step & open)
        reached |= at;
      for (Squares at = from >> step & open; at != 0; at = at >> step & open)
        reached |= at;
    }
    return reached;
  }
};

/// Left's toads (T) move right and Right's frogs (F) move left, to the next square or over one
/// animal of the other kind. A bar divides two strips.
struct ToadsAndFrogs {
  using Move = std::pair<std::size_t, std::size_t>;
  static constexpr whowins::Hints hints{.parts = true};

  std::string strip;

  std::vector<Move> moves(Side side) const {
    const auto at = [&](std::size_t place) { return place < strip.size() ? strip[place] : '|'; };
    const char own = "TF"[index_of(side)];
    const char other = "FT"[index_of(side)];
    const std::size_t step = side == Side::Left ? 1 : SIZE_MAX;
    std::vector<Move> list;
    for (std::size_t from = 0; from < strip.size(); ++from)
      if (const std::size_t to = from + (at(from + step) == other ? 2 : 1) * step;
          strip[from] == own && at(to) == '.')
        list.emplace_back(from, to);
    return list;
  }
  void play(Move move) { std::swap(strip[move.first], strip[move.second]); }
  /// The four of TTFF block each other for good, and so do animals that have reached their end.
  /// Once all frogs have passed all toads, the two kinds are independent.
  std::vector<ToadsAndFrogs> parts() const {
    std::vector<ToadsAndFrogs> pieces;
    for (std::size_t start = 0; start < strip.size();) {
      const std::size_t end =
          std::min({strip.find('|', start), strip.find("TTFF", start), strip.size()});
      std::string piece = strip.substr(start, end - start);
      piece.erase(piece.find_last_not_of('T') + 1).erase(0, piece.find_first_not_of('F'));
      const std::size_t last_frog = piece.rfind('F');
      const std::size_t first_toad = piece.find('T');
      if (last_frog < first_toad && first_toad < piece.size())
        pieces.insert(pieces.end(), {{piece.substr(0, last_frog + 1)}, {piece.substr(first_toad)}});
      else if (piece.find('.') != std::string::npos)
        pieces.push_back({std::move(piece)});
      start = end + (strip[end] == '|' ? 1 : 4);
    }
    return pieces;
  }
  void encode(whowins::Encoder& out) const { out << strip; }
};

/// The same rules, without their parts.
template <class G>
struct Whole : G {
  static constexpr whowins::Hints hints{};
};

} // namespace partisan
