#pragma once

#include "games/zcut/rules/board.hpp"

#include <whowins/picture.hpp>

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace whowins::games {

/// The part of a board that a picture shows. That is the whole board at first, and then zooms in so
/// that the piece in play is always at least a quarter of the view's width and height.
class BoardView {
public:
  BoardView(const rules::Board& board, rules::Piece piece) : board_(board) {
    const unsigned wider = std::min(piece.vertical_cuts, 2U);
    const unsigned higher = std::min(piece.horizontal_cuts, 2U);
    shown_ = {piece.vertical_cuts - wider, piece.horizontal_cuts - higher, piece.column >> wider,
              piece.row >> higher};
    x_bits_ = std::min(board.rounds() - shown_.vertical_cuts, most_bits);
    y_bits_ = std::min(board.rounds() - shown_.horizontal_cuts, most_bits);
  }

  /// Returns a picture of the grid and the coins. The caller adds the piece and the cuts.
  BoardPicture picture() const {
    const unsigned x_cuts = shown_.vertical_cuts + x_bits_;
    const unsigned y_cuts = shown_.horizontal_cuts + y_bits_;
    const std::uint64_t width = 1ULL << (board_.rounds() - x_cuts);
    const std::uint64_t height = 1ULL << (board_.rounds() - y_cuts);
    BoardPicture picture{1U << x_bits_, 1U << y_bits_, width * height};
    std::map<std::pair<unsigned, unsigned>, unsigned> coins;
    board_.count_coins_by_piece(x_cuts, y_cuts, [&](rules::Piece cell, unsigned count) {
      if (cell.column >> x_bits_ == shown_.column && cell.row >> y_bits_ == shown_.row)
        coins[{cell.column % picture.columns, cell.row % picture.rows}] += count;
    });
    for (const auto& [cell, count] : coins)
      picture.cells.push_back({cell.first, cell.second, count});

    const std::uint64_t across = width * picture.columns;
    const std::uint64_t up = height * picture.rows;
    if (shown_.cuts() > 0)
      picture.caption = fmt::format("This is x from {} to {}, and y from {} to {}. ",
                                    shown_.column * across + 1, (shown_.column + 1ULL) * across,
                                    shown_.row * up + 1, (shown_.row + 1ULL) * up);
    if (picture.fields_per_cell > 1)
      picture.caption += fmt::format("A cell counts the coins of {} by {} fields. ", width, height);
    return picture;
  }

  BoardPicture::Box box_of(rules::Piece piece) const {
    const double width = std::ldexp(1.0, static_cast<int>(shown_.vertical_cuts + x_bits_) -
                                             static_cast<int>(piece.vertical_cuts));
    const double height = std::ldexp(1.0, static_cast<int>(shown_.horizontal_cuts + y_bits_) -
                                              static_cast<int>(piece.horizontal_cuts));
    const double left = piece.column * width - (shown_.column << x_bits_);
    const double bottom = piece.row * height - (shown_.row << y_bits_);
    return {left, bottom, left + width, bottom + height};
  }

  /// Adds the part of the cut that is in view.
  void add_cut(rules::Piece piece, rules::Cut cut, std::vector<BoardPicture::Box>& cuts) const {
    auto [left, bottom, right, top] = box_of(piece);
    if (cut == rules::Cut::Vertical)
      left = right = (left + right) / 2;
    else
      bottom = top = (bottom + top) / 2;
    const BoardPicture::Box view = box_of(shown_);
    const BoardPicture::Box part{std::max(left, 0.0), std::max(bottom, 0.0),
                                 std::min(right, view.right), std::min(top, view.top)};
    if (part.left <= part.right && part.bottom <= part.top)
      cuts.push_back(part);
  }

private:
  static constexpr unsigned most_bits = 5; ///< A picture has at most 32 by 32 cells.

  const rules::Board& board_;
  rules::Piece shown_;
  unsigned x_bits_;
  unsigned y_bits_;
};

} // namespace whowins::games
