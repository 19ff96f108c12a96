#pragma once

#include <concepts>
#include <cstdint>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace whowins {

/// Receives a position as a sequence of integers: `out << heaps << last_take`.
class Encoder {
public:
  template <class T>
    requires std::integral<T> || std::is_enum_v<T>
  Encoder& operator<<(T value) {
    words_.push_back(static_cast<std::uint64_t>(value));
    return *this;
  }

  /// A range is written with its length, so that neighbouring ranges cannot run together.
  template <std::ranges::sized_range Range>
  Encoder& operator<<(const Range& values) {
    *this << std::ranges::size(values);
    for (const auto& value : values)
      *this << value;
    return *this;
  }

  std::span<const std::uint64_t> words() const { return words_; }
  void clear() { words_.clear(); }

private:
  std::vector<std::uint64_t> words_;
};

/// A position of a finite game in which two players move in turn.
///
/// - `moves()` lists the legal moves, in the same order each time.
/// - `play(move)` makes one, and passes the turn.
/// - `encode(out)` writes all that the rest of the game depends on. Positions that encode alike
///   must have the same verdict for the player to move; encode symmetric ones alike for speed.
/// - `verdict()` is optional. It returns the `Verdict` for the player to move where the rules or a
///   theorem give one, and else `Unknown`. Failing that, a player without a move loses.
///
/// Each thread works on its own copies, so they must share nothing that changes.
template <class G>
concept Game = std::copy_constructible<G> && std::copy_constructible<typename G::Move> &&
               requires(G game, const G& position, const typename G::Move& move, Encoder& out) {
                 { position.moves() } -> std::ranges::input_range;
                 game.play(move);
                 position.encode(out);
               };

} // namespace whowins
