#pragma once

#include "base/hash_tables.hpp"
#include "base/platform/limit_scope.hpp"
#include "games/zcut/rules/piece.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace whowins::rules {

/// z-cut's board of 2^rounds by 2^rounds fields, counted from 0. The coins are a hash map of 8 by 8
/// bitboards that omits the empty ones, so both full boards and huge sparse ones take little
/// memory.
class Board {
public:
  static constexpr unsigned most_rounds = 20;
  static constexpr std::int64_t most_coins = 100'000'000;

  explicit Board(unsigned rounds) : rounds_(rounds) {}

  unsigned rounds() const { return rounds_; }

  /// Returns false if the field has a coin already.
  bool add_coin(std::uint32_t x, std::uint32_t y) {
    std::uint64_t& tile = tiles_[std::uint64_t{x / 8} << 32U | y / 8];
    const std::uint64_t coin = std::uint64_t{1} << (y % 8 * 8 + x % 8);
    const bool is_new = (tile & coin) == 0;
    tile |= coin;
    return is_new;
  }

  std::vector<Field> coins() const;

  /// Counts the coins on each piece that the given numbers of cuts make, by calling `credit(piece,
  /// coins)`. A piece may get several calls, whose counts add up. An empty one gets none.
  template <class Credit>
  void count_coins_by_piece(unsigned vertical_cuts, unsigned horizontal_cuts, Credit credit) const {
    const unsigned x_shift = rounds_ - vertical_cuts;
    const unsigned y_shift = rounds_ - horizontal_cuts;
    const unsigned width = std::min(1U << x_shift, 8U);
    const unsigned height = std::min(1U << y_shift, 8U);
    const std::uint64_t box = ((1U << width) - 1) * (0x0101010101010101ULL >> (64 - 8 * height));
    for (const auto& [place, tile] : tiles_) {
      for (std::uint64_t left = tile; left != 0;) {
        poll_deadline();
        const auto coin = static_cast<unsigned>(std::countr_zero(left));
        const unsigned x = coin % 8 & ~(width - 1);
        const unsigned y = coin / 8 & ~(height - 1);
        const std::uint64_t coins = left & box << (y * 8 + x);
        left ^= coins;
        credit(Piece{vertical_cuts, horizontal_cuts,
                     (static_cast<std::uint32_t>(place >> 32U) * 8 + x) >> x_shift,
                     (static_cast<std::uint32_t>(place) * 8 + y) >> y_shift},
               static_cast<std::uint32_t>(std::popcount(coins)));
      }
    }
  }

private:
  unsigned rounds_;
  HashMap<std::uint64_t, std::uint64_t, PolledIntegerHash> tiles_;
};

} // namespace whowins::rules
