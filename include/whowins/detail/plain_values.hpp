// Not part of the public interface: what the library can do with a value from its type alone.
#pragma once

#include <whowins/game.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <string>

namespace whowins::detail {

template <class T>
concept Word = (std::integral<T> || std::is_enum_v<T>) && sizeof(T) <= sizeof(std::uint64_t);

template <class T>
inline constexpr bool is_bitset = false;
template <std::size_t Size>
inline constexpr bool is_bitset<std::bitset<Size>> = true;
template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;
template <class T>
inline constexpr bool is_tuple = false;
template <class... Items>
inline constexpr bool is_tuple<std::tuple<Items...>> = true;
template <class First, class Second>
inline constexpr bool is_tuple<std::pair<First, Second>> = true;
/// A short array counts as a tuple, so that a loop over it is unrolled.
template <class Item, std::size_t Size>
inline constexpr bool is_tuple<std::array<Item, Size>> = Size <= 4;

/// Whether the type is made of integers by the standard library alone, so that `==` compares all of
/// a value, and no mistake in an encoding is possible. A derived class may have more fields.
template <class T>
inline constexpr bool is_plain = Word<T> || WideInteger<T> || is_bitset<T>;
template <>
inline constexpr bool is_plain<std::string> = true;
template <class Item, class Allocator>
inline constexpr bool is_plain<std::vector<Item, Allocator>> = is_plain<Item>;
template <class Item, std::size_t Size>
inline constexpr bool is_plain<std::array<Item, Size>> = is_plain<Item>;
template <class Item>
inline constexpr bool is_plain<std::optional<Item>> = is_plain<Item>;
template <class... Items>
inline constexpr bool is_plain<std::tuple<Items...>> = (is_plain<Items> && ...);
template <class First, class Second>
inline constexpr bool is_plain<std::pair<First, Second>> = is_plain<First> && is_plain<Second>;

/// Calls `visit` with each item of a range, a pair or a tuple.
template <class Items, class Visit>
void for_each_item(Items&& items, Visit visit) {
  if constexpr (is_tuple<std::remove_cvref_t<Items>>)
    std::apply([&](const auto&... item) { (visit(item), ...); }, items);
  else
    for (const auto& item : items)
      visit(item);
}

/// Like `==`. That calls `memcmp` for an array, which takes longer than a short one needs.
template <class T>
bool are_equal(const T& one, const T& other) {
  if constexpr (is_tuple<T> && std::ranges::range<T>)
    return std::ranges::equal(one, other, [](const auto& a, const auto& b) { return a == b; });
  else
    return one == other;
}

/// A quick hash of a plain value, for a table that also compares. The last integer is only added,
/// so values that differ a little in it lie near each other in a `HashIndex`.
template <class T>
std::uint64_t quick_hash(const T& value, std::uint64_t before = 0) {
  if constexpr (Word<T>) {
    const Key mixed = product(before, 0xbe5466cf34e90c6d);
    const auto bits = static_cast<std::uint64_t>(value); // NOLINT(bugprone-signed-char-misuse)
    return (mixed.low ^ mixed.high) + (sizeof(T) <= 4 ? bits & UINT32_MAX : bits);
  } else if constexpr (WideInteger<T>) {
    return quick_hash(std::bit_cast<std::array<std::uint64_t, 2>>(value), before);
  } else if constexpr (is_bitset<T>) {
    return quick_hash(std::hash<T>()(value), before);
  } else if constexpr (is_optional<T>) {
    return value ? quick_hash(*value, before + 1) : quick_hash(0, before);
  } else {
    ++before; // So that leading zeros count.
    for_each_item(value, [&](const auto& item) { before = quick_hash(item, before); });
    return before;
  }
}

/// What a value owns on the heap, as far as its type shows that.
template <class T>
std::size_t visible_heap_bytes(const T& value) {
  std::size_t bytes = 0;
  if constexpr (std::is_trivially_destructible_v<T>) {
    return 0;
  } else if constexpr (std::ranges::sized_range<const T>) {
    using Item = std::ranges::range_value_t<const T>;
    bytes = std::ranges::size(value) * sizeof(Item);
    if constexpr (!std::is_trivially_destructible_v<Item>)
      for (const auto& item : value)
        bytes += visible_heap_bytes(item);
  } else if constexpr (is_tuple<T>) {
    for_each_item(value, [&](const auto& item) { bytes += visible_heap_bytes(item); });
  }
  return bytes;
}

} // namespace whowins::detail
