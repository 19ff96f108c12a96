// Solves z-cut by minimax, as a bottom-up dynamic program over the pieces of the board. "z-cut" in
// docs/internals/theory.md gives the recurrence.
#pragma once

#include "games/zcut/rules/board.hpp"

#include <cstdlib>
#include <memory>

namespace whowins::games {

/// The coins that perfect play secures on every piece of a z-cut board.
///
/// A board of N rounds has (N + 1)(N + 2) / 2 shapes of piece and N 2^(N+1) + 1 pieces. Only those
/// worth a coin are ever written, so a sparse board leaves most of the table's pages untouched.
class ZcutValues {
public:
  explicit ZcutValues(const rules::Board& board);

  unsigned rounds() const { return rounds_; }

  /// The value of a piece that the computer is about to cut, or of a final piece.
  std::uint32_t operator[](rules::Piece piece) const { return values_.get()[index_of(piece)]; }

  rules::Half best_half(rules::Piece piece, rules::Cut cut) const;
  /// The value of the better half that `cut` makes.
  std::uint32_t after(rules::Piece piece, rules::Cut cut) const {
    return (*this)[piece.half(cut, best_half(piece, cut))];
  }
  rules::Cut best_cut(rules::Piece piece) const;

  /// Numbers all pieces from 0, those with fewer cuts first.
  static std::size_t index_of(rules::Piece piece);
  std::size_t piece_count() const { return index_of({0, rounds_ + 1, 0, 0}); }

private:
  struct FreeDeleter {
    void operator()(std::uint32_t* values) const { std::free(values); }
  };

  unsigned rounds_;
  std::unique_ptr<std::uint32_t, FreeDeleter> values_;
};

} // namespace whowins::games
