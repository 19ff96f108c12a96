// Not part of the public interface: the 128-bit key under which a position is stored.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace whowins::detail {

static_assert(std::endian::native == std::endian::little,
              "keys are hashes of bytes in memory, and stored files hold them as they lie there");

/// The table compares all 128 bits. Arithmetic is modulo 2^128, so a key can be a sum of parts.
struct Key {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  bool operator==(const Key&) const = default;
  Key operator^(Key salt) const { return {low ^ salt.low, high ^ salt.high}; }
  Key operator+(Key part) const {
    const std::uint64_t sum = low + part.low;
    return {sum, high + part.high + static_cast<std::uint64_t>(sum < low)};
  }
  Key operator-(Key part) const {
    return {low - part.low, high - part.high - static_cast<std::uint64_t>(low < part.low)};
  }
  Key operator-() const { return Key{} - *this; }
  Key& operator+=(Key part) { return *this = *this + part; }
  Key& operator-=(Key part) { return *this = *this - part; }
};

/// Long multiplication, in digits of 32 bits.
inline Key long_product(std::uint64_t a, std::uint64_t b) {
  const std::uint64_t lowest = (a & UINT32_MAX) * (b & UINT32_MAX);
  const std::uint64_t left = (a >> 32U) * (b & UINT32_MAX) + (lowest >> 32U);
  const std::uint64_t right = (a & UINT32_MAX) * (b >> 32U) + (left & UINT32_MAX);
  return {a * b, (a >> 32U) * (b >> 32U) + (left >> 32U) + (right >> 32U)};
}

#ifdef __SIZEOF_INT128__
/// `std::integral` accepts these only in the GNU dialects.
template <class T>
concept WideInteger = std::same_as<T, __int128_t> || std::same_as<T, __uint128_t>;

inline Key product(std::uint64_t a, std::uint64_t b) {
  const __uint128_t wide = static_cast<__uint128_t>(a) * b;
  return {static_cast<std::uint64_t>(wide), static_cast<std::uint64_t>(wide >> 64U)};
}
#else
template <class T>
concept WideInteger = false;

inline Key product(std::uint64_t a, std::uint64_t b) {
  return long_product(a, b);
}
#endif

inline Key operator*(Key a, Key b) {
  return product(a.low, b.low) + Key{0, a.low * b.high + a.high * b.low};
}

Key hash(std::span<const std::byte> bytes, std::uint64_t seed = 0);

/// One or two words go through a Feistel network, which is a bijection: among encodings of one such
/// length, no two share a key. Checkpoints hold these keys, so the constants must stay.
inline Key key_of(std::span<const std::uint64_t> words) {
  if (words.empty() || words.size() > 2)
    return hash(std::as_bytes(words));
  const auto round = [](std::uint64_t half, std::uint64_t factor) {
    const Key wide = product(half, factor);
    return wide.low ^ wide.high;
  };
  Key key = words.size() == 1 ? Key{words[0] ^ 0x243f6a8885a308d3, 0x13198a2e03707344}
                              : Key{words[0] ^ 0xa4093822299f31d0, words[1] ^ 0x082efa98ec4e6c89};
  key.low ^= round(key.high, 0x9e3779b97f4a7c15);
  key.high ^= round(key.low, 0xbe5466cf34e90c6d);
  key.low ^= round(key.high, 0xc0ac29b7c97c50dd);
  key.high ^= round(key.low, 0xd1310ba698dfb5ad);
  return key;
}

} // namespace whowins::detail
