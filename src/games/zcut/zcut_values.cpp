#include "games/zcut/zcut_values.hpp"
#include "base/platform/limit_scope.hpp"

#include <new>
#include <utility>
#include <vector>

namespace whowins::games {

using rules::Cut;
using rules::Half;
using rules::Piece;

// Pieces are ordered by their number of cuts c, and then by shape. Each of the c + 1 shapes has 2^c
// pieces, and (c - 1) 2^c + 1 pieces have fewer than c cuts.
std::size_t ZcutValues::index_of(Piece piece) {
  const std::size_t per_shape = std::size_t{1} << piece.cuts();
  return (piece.cuts() + piece.vertical_cuts) * per_shape + 1 - per_shape +
         (std::size_t{piece.column} << piece.horizontal_cuts) + piece.row;
}

ZcutValues::ZcutValues(const rules::Board& board)
    : rounds_(board.rounds()),
      values_(static_cast<std::uint32_t*>(std::calloc(piece_count(), sizeof(std::uint32_t)))) {
  if (!values_)
    throw std::bad_alloc();

  // A piece has a positive value only if one half of its vertical cut has. So for each number of
  // horizontal cuts, all such pieces are found by undoing vertical cuts one at a time.
  std::vector<Piece> worthwhile;
  const auto credit = [&](Piece piece, std::uint32_t coins) {
    poll_deadline();
    std::uint32_t& value = values_.get()[index_of(piece)];
    if (value == 0 && coins > 0)
      worthwhile.push_back(piece);
    value += coins;
  };
  for (unsigned horizontal = rounds_ + 1; horizontal-- > 0;) {
    worthwhile.clear();
    board.count_coins_by_piece(rounds_ - horizontal, horizontal, credit);
    for (unsigned vertical = rounds_ - horizontal; vertical-- > 0;)
      for (const Piece half : std::exchange(worthwhile, {}))
        if (const Piece whole{vertical, horizontal, half.column / 2, half.row}; (*this)[whole] == 0)
          credit(whole, after(whole, best_cut(whole)));
  }
}

Half ZcutValues::best_half(Piece piece, Cut cut) const {
  return (*this)[piece.half(cut, Half::Upper)] > (*this)[piece.half(cut, Half::Lower)]
             ? Half::Upper
             : Half::Lower;
}

Cut ZcutValues::best_cut(Piece piece) const {
  return after(piece, Cut::Horizontal) < after(piece, Cut::Vertical) ? Cut::Horizontal
                                                                     : Cut::Vertical;
}

} // namespace whowins::games
