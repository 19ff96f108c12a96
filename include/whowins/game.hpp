#pragma once

#include <whowins/detail/key.hpp>

#include <bitset>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <ranges>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace whowins {

namespace detail {
struct Packed {};
} // namespace detail

/// Receives a position as a sequence of integers: `out << heaps << last_take`. Different values of
/// one type always give different sequences, neither of which starts with the other.
class Encoder {
public:
  Encoder() = default;
  /// Not part of the interface: the search's own, which puts several small integers in a word.
  explicit Encoder(detail::Packed /*tag*/) : packs_(true) {}

  template <class T>
    requires std::integral<T> || std::is_enum_v<T> || detail::WideInteger<T>
  Encoder& operator<<(T value) {
    static_assert(sizeof(T) <= sizeof(detail::Key));
    words_.push_back(static_cast<std::uint64_t>(value));
    if constexpr (sizeof(T) > sizeof(std::uint64_t))
      words_.push_back(std::bit_cast<detail::Key>(value).high);
    return *this;
  }

  /// A range is written with its length, so that neighbouring ranges cannot run together.
  template <std::ranges::sized_range Range>
  Encoder& operator<<(const Range& values) {
    *this << std::ranges::size(values);
    if constexpr (is_packable<Range>) {
      if (packs_)
        return pack(std::as_bytes(std::span(std::ranges::data(values), std::ranges::size(values))));
    }
    for (const auto& value : values)
      *this << value;
    return *this;
  }

  template <std::size_t Size>
  Encoder& operator<<(const std::bitset<Size>& bits) {
    const std::bitset<Size> word(UINT64_MAX);
    for (std::size_t first = 0; first < Size; first += 64)
      *this << (bits >> first & word).to_ullong();
    return *this;
  }

  template <class First, class Second>
  Encoder& operator<<(const std::pair<First, Second>& pair) {
    return *this << pair.first << pair.second;
  }

  template <class... Parts>
  Encoder& operator<<(const std::tuple<Parts...>& tuple) {
    std::apply([&](const auto&... parts) { (static_cast<void>(*this << parts), ...); }, tuple);
    return *this;
  }

  template <class T>
  Encoder& operator<<(const std::optional<T>& value) {
    *this << value.has_value();
    return value ? *this << *value : *this;
  }

  std::span<const std::uint64_t> words() const { return words_; }
  void clear() { words_.clear(); }

private:
  template <class Range, class T = std::ranges::range_value_t<Range>>
  static constexpr bool is_packable =
      std::ranges::contiguous_range<const Range> && std::is_integral_v<T>;

  Encoder& pack(std::span<const std::byte> bytes) {
    for (; bytes.size() >= sizeof(std::uint64_t); bytes = bytes.subspan(sizeof(std::uint64_t)))
      std::memcpy(&words_.emplace_back(), bytes.data(), sizeof(std::uint64_t));
    std::uint64_t rest = 0;
    for (const std::byte byte : bytes)
      rest = rest << 8U | static_cast<std::uint64_t>(byte);
    return bytes.empty() ? *this : *this << rest;
  }

  std::vector<std::uint64_t> words_;
  bool packs_ = false;
};

/// A position of a game in which two players move in turn.
///
/// - `moves()` lists the legal moves, in the same order each time.
/// - `play(move)` makes one, and passes the turn.
/// - `encode(out)` writes all that the rest of the game depends on. Positions that encode alike
///   are taken to be the same; encode symmetric ones alike for speed.
/// - `verdict()` is optional. It returns the `Verdict` for the player to move where the rules or a
///   theorem give one, and else `Unknown` or an empty `std::optional`. Failing that, a player
///   without a move loses. Any other member of that name is refused at compile time.
/// - `player()` is optional. It says who is to move, in a game where a player may move again.
///   A public field of that name is refused at the first move that leaves it as it was.
/// - `gain(move)` is optional. It gives the points that the mover gets, and the game is then played
///   for the lead. It ends when the player to move has no move. Any other member of that name is
///   refused at compile time.
///
/// Endless play is a draw. <whowins/hints.hpp> has what else a game may offer.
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
