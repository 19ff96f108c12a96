// Not part of the public interface: how a search reads and writes its table of bounds.
#pragma once

#include <whowins/detail/key.hpp>
#include <whowins/detail/score.hpp>

#include <algorithm>
#include <array>
#include <atomic>

namespace whowins::detail {

/// What has been proven about a position.
struct StoredBounds {
  Bounds bounds;
  /// The logarithm to base 4 of what the proof cost, from 1 to 15. It is 0 if there is no entry.
  unsigned work = 0;
};

/// Converts an amount of work to the form of `StoredBounds::work`, and roughly back.
constexpr unsigned log_of_work(std::uint64_t work) {
  return std::min(static_cast<unsigned>(std::bit_width(work)) / 2 + 1, 15U);
}
constexpr std::uint64_t work_of_log(unsigned log) {
  return std::uint64_t{1} << 2 * log;
}

/// A transposition table of bounds, in memory that it does not own. A full bucket replaces the
/// entry that cost the least. It uses lockless hashing: each entry's key is stored mixed with its
/// bounds, so an entry that two writes have torn matches no position.
///
/// A narrow entry holds the bounds of a verdict, in two words. The bucket's index implies the top
/// byte of the key, so the bounds and the work take that byte's place:
///
///     word 0:  key.low << 8 | (lower + 1) << 6 | (1 - upper) << 4 | work
///     word 1:  key.high ^ word 0
///
/// A wide entry holds scores of 56 bits, in four words. It repeats one byte of the key, so that a
/// look-up need not unmix the keys of the other entries:
///
///     words 0 and 1:  key ^ key_of(words 2 and 3)
///     word 2:         lower << 8 | work
///     word 3:         upper << 8 | key.high & 255
template <bool IsWide>
struct BoundsView {
  static constexpr std::size_t ways = 4;
  static constexpr std::size_t entry_words = IsWide ? 4 : 2;
  static constexpr std::size_t bucket_words = ways * entry_words;
  static constexpr std::size_t size_step = 256;
  static constexpr Bounds unknown{IsWide ? -unbounded : -1, IsWide ? unbounded : 1};

  using Stored = StoredBounds;
  using Word = std::atomic<std::uint64_t>;
  Word* words = nullptr;
  std::size_t size = 0; ///< In buckets, and a multiple of `size_step`.

  Word* bucket_of(Key key) const {
    return words + bucket_words * static_cast<std::size_t>(product(key.low, size).high);
  }
  void prefetch(Key key) const {
    for (std::size_t line = 0; line < bucket_words; line += 8)
      __builtin_prefetch(bucket_of(key) + line);
  }

  [[gnu::always_inline]] StoredBounds find(Key key) const {
    const Word* const bucket = bucket_of(key);
    std::uint64_t found = 0; // Word 0 of the matching narrow entry, chosen without a branch.
    for (std::size_t way = 0; way < ways; ++way) {
      const Entry entry = load(bucket + way * entry_words);
      if (IsWide && matches(entry, key))
        return bounds_in(entry);
      found = !IsWide && matches(entry, key) ? entry[0] : found;
    }
    return IsWide ? StoredBounds{unknown} : bounds_in({found});
  }

  /// Intersects the bounds with those that it holds. Returns whether the key is new to the table.
  bool store(Key key, StoredBounds stored) const {
    Word* const bucket = bucket_of(key);
    std::size_t least = SIZE_MAX; // Packs the work, a tie-break by the key, and the way.
    for (std::size_t way = 0; way < ways; ++way) {
      const Entry entry = load(bucket + way * entry_words);
      if (matches(entry, key)) {
        const auto [old, work] = bounds_in(entry);
        write(bucket + way * entry_words, key,
              {{std::max(old.lower, stored.bounds.lower), std::min(old.upper, stored.bounds.upper)},
               std::max(work, stored.work)});
        return false;
      }
      least = std::min(
          least,
          (work_of(entry) * ways + static_cast<std::size_t>((way + key.high) % ways)) * ways + way);
    }
    write(bucket + least % ways * entry_words, key, stored);
    return true;
  }

  /// Calls `visit` with the key and the content of each entry of a bucket.
  template <class Visit>
  void for_each_in(std::size_t bucket, bool empties_it, Visit visit) const {
    Word* const first = words + bucket * bucket_words;
    std::array<Entry, ways> entries;
    for (std::size_t way = 0; way < ways; ++way)
      entries[way] = load(first + way * entry_words);
    for (std::size_t word = 0; empties_it && word < bucket_words; ++word)
      first[word].store(0, std::memory_order_relaxed);
    const std::uint64_t top_byte = bucket / (size / size_step);
    for (const Entry& entry : entries)
      if (work_of(entry) > 0)
        visit(IsWide ? key_in(entry) : Key{top_byte << 56U | entry[0] >> 8U, entry[0] ^ entry[1]},
              bounds_in(entry));
  }

private:
  using Entry = std::array<std::uint64_t, entry_words>;
  static constexpr std::size_t payload = IsWide ? 2 : 0;

  static Entry load(const Word* at) {
    Entry entry;
    for (std::size_t word = 0; word < entry_words; ++word)
      entry[word] = at[word].load(std::memory_order_relaxed);
    return entry;
  }
  static unsigned work_of(const Entry& entry) { return entry[payload] & 15U; }
  static Key key_in(const Entry& entry) {
    return Key{entry[0], entry[1]} ^ key_of(std::span(entry).last(2));
  }
  static bool matches(const Entry& entry, Key key) {
    if constexpr (IsWide)
      return ((entry[3] ^ key.high) & 255U) == 0 && work_of(entry) > 0 && key_in(entry) == key;
    else
      return ((entry[0] ^ entry[1] ^ key.high) | (entry[0] ^ key.low << 8U) >> 8U) == 0;
  }
  static StoredBounds bounds_in(const Entry& entry) {
    if constexpr (IsWide)
      return {{static_cast<Score>(entry[2]) >> 8U, static_cast<Score>(entry[3]) >> 8U},
              work_of(entry)};
    else
      return {{static_cast<Score>(entry[0] >> 6U & 3U) - 1,
               1 - static_cast<Score>(entry[0] >> 4U & 3U)},
              work_of(entry)};
  }
  static void write(Word* at, Key key, StoredBounds stored) {
    const auto [lower, upper] = stored.bounds;
    Entry entry{};
    if constexpr (IsWide) {
      entry = {key.low, key.high, static_cast<std::uint64_t>(lower) << 8U | stored.work,
               static_cast<std::uint64_t>(upper) << 8U | (key.high & 255U)};
      const Key mixed = key_in(entry);
      entry[0] = mixed.low;
      entry[1] = mixed.high;
    } else {
      entry[0] = key.low << 8U | static_cast<std::uint64_t>((lower + 1) * 64 + (1 - upper) * 16) |
                 stored.work;
      entry[1] = key.high ^ entry[0];
    }
    for (std::size_t word = 0; word < entry_words; ++word)
      at[word].store(entry[word], std::memory_order_relaxed);
  }
};

} // namespace whowins::detail
