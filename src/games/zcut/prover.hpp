// Proves the value of a z-cut board by two strategies: the keeper's secures the value, and the
// cutter's denies any more. "The other games" in docs/internals/proof-format.md defines them.
#pragma once

#include "games/zcut/zcut_values.hpp"
#include "search/proof/script.hpp"

#include <algorithm>

namespace whowins::games {

class ZcutProver {
public:
  ZcutProver(const ZcutValues& values, proof::Script& script)
      : values_(values), script_(script), secured_(values.piece_count()) {}

  /// Writes the keeper's reply to both cuts of the piece, recursively. No piece is written twice.
  void secure(rules::Piece piece) {
    if (piece.cuts() == values_.rounds() || secured_[ZcutValues::index_of(piece)])
      return;
    secured_[ZcutValues::index_of(piece)] = true;
    for (const rules::Cut cut : rules::both_cuts) {
      const rules::Half half = values_.best_half(piece, cut);
      script_.step(name(cut, half));
      secure(piece.half(cut, half));
    }
  }

  /// Writes the cutter's cut for each piece that holds more coins than the board's value. `coins`
  /// are the coins on the piece, and are reordered.
  void deny(rules::Piece piece, std::span<rules::Field> coins) {
    if (coins.size() <= values_[{}])
      return;
    const rules::Cut cut = values_.best_cut(piece);
    script_.step(name(cut));
    const auto is_lower = [&](rules::Field coin) {
      poll_deadline();
      return piece.half_with(coin, cut, values_.rounds()) == rules::Half::Lower;
    };
    const auto upper = std::ranges::partition(coins, is_lower).begin();
    deny(piece.half(cut, rules::Half::Lower), {coins.begin(), upper});
    deny(piece.half(cut, rules::Half::Upper), {upper, coins.end()});
  }

private:
  const ZcutValues& values_;
  proof::Script& script_;
  std::vector<bool> secured_;
};

} // namespace whowins::games
