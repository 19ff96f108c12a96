// The transposition table of a partisan game. Its key is that of one part or of a sum of parts, and
// has neither the side to move nor the value that the sum is compared with.
#pragma once

#include "own/forms/form_store.hpp"

#include <whowins/detail/bounds_view.hpp>

namespace whowins::own {

/// What has been proven about a sum P, as ids of forms, where 0 stands for none.
struct SumBounds {
  /// A target T such that this side, moving first in P - T, wins; and one such that it loses.
  BySide<Form::Id> won{};
  BySide<Form::Id> lost{};
  unsigned work = 0;   ///< As in `StoredBounds`.
  unsigned visits = 0; ///< About the logarithm to base 2 of how often P has been searched.

  /// If whoever starts loses P - T, then T is the canonical form of P.
  Form::Id exact() const { return lost[Side::Left] == lost[Side::Right] ? lost[Side::Left] : 0; }
};

/// It works as `BoundsView` does. Each half of an entry holds half of the key, mixed with what is
/// known for one side. So the halves may come from two writes, if those were for the same key.
///
///     words 0 and 1:  key.low ^ word 2, key.high ^ word 3
///     word 2:         won[Left] << 38 | lost[Left] << 12 | work
///     word 3:         won[Right] << 38 | lost[Right] << 12 | visits
struct SumView {
  static constexpr std::size_t ways = 4;
  static constexpr std::size_t entry_words = 4;
  static constexpr std::size_t bucket_words = ways * entry_words;
  static constexpr std::size_t size_step = 64;

  using Stored = SumBounds;
  using Word = std::atomic<std::uint64_t>;
  Word* words = nullptr;
  std::size_t size = 0;

  void prefetch(Key key) const {
    for (std::size_t line = 0; line < bucket_words; line += 8)
      __builtin_prefetch(bucket_of(key) + line);
  }

  SumBounds find(Key key) const {
    const Word* const bucket = bucket_of(key);
    for (std::size_t way = 0; way < ways; ++way)
      if (const Word* const at = bucket + way * entry_words; low_key_at(at) == key.low)
        if (const Entry entry = load(at); entry.key == key)
          return entry.bounds();
    return {};
  }

  /// Lets `change` edit the key's bounds, which may be new. Returns whether they are.
  template <class Change>
  bool update(Key key, Change change) const {
    Word* const bucket = bucket_of(key);
    SumBounds bounds;
    std::size_t chosen = 0;
    for (std::size_t tried = 0, least = SIZE_MAX; tried < ways && bounds.work == 0; ++tried) {
      const auto way = static_cast<std::size_t>((tried + key.high) % ways);
      const Entry entry = load(bucket + way * entry_words);
      if (entry.key == key)
        bounds = entry.bounds();
      if (entry.key == key || entry.work() < least) {
        least = entry.work();
        chosen = way;
      }
    }
    const bool is_new = bounds.work == 0;
    change(bounds);
    write(bucket + chosen * entry_words, key, bounds);
    return is_new;
  }

  bool store(Key key, const SumBounds& bounds) const {
    return update(key, [&](SumBounds& old) { old = bounds; });
  }

  template <class Visit>
  void for_each_in(std::size_t bucket, bool empties_it, Visit visit) const {
    Word* const first = words + bucket * bucket_words;
    std::array<Entry, ways> entries;
    for (std::size_t way = 0; way < ways; ++way)
      entries[way] = load(first + way * entry_words);
    for (std::size_t word = 0; empties_it && word < bucket_words; ++word)
      first[word].store(0, std::memory_order_relaxed);
    for (const Entry& entry : entries)
      if (entry.work() > 0)
        visit(entry.key, entry.bounds());
  }

private:
  static constexpr unsigned lost_shift = 64 - 2 * FormStore::id_bits;
  static constexpr unsigned won_shift = 64 - FormStore::id_bits;

  struct Entry {
    Key key;
    std::uint64_t left;
    std::uint64_t right;

    unsigned work() const { return left & 15U; }
    SumBounds bounds() const {
      const auto id = [](std::uint64_t bits) {
        return static_cast<Form::Id>(bits % (1U << FormStore::id_bits));
      };
      return {{id(left >> won_shift), id(right >> won_shift)},
              {id(left >> lost_shift), id(right >> lost_shift)},
              work(),
              static_cast<unsigned>(right & 63U)};
    }
  };

  Word* bucket_of(Key key) const {
    return words + bucket_words * static_cast<std::size_t>(detail::product(key.low, size).high);
  }

  static std::uint64_t low_key_at(const Word* at) {
    return at[0].load(std::memory_order_relaxed) ^ at[2].load(std::memory_order_relaxed);
  }

  // A thread that reads an id must also see the form that another thread has made for it.
  static Entry load(const Word* at) {
    const std::uint64_t left = at[2].load(std::memory_order_acquire);
    const std::uint64_t right = at[3].load(std::memory_order_acquire);
    return {{at[0].load(std::memory_order_relaxed) ^ left,
             at[1].load(std::memory_order_relaxed) ^ right},
            left,
            right};
  }

  static void write(Word* at, Key key, const SumBounds& bounds) {
    const auto word_of = [&](Side side, unsigned extra) {
      return std::uint64_t{bounds.won[side]} << won_shift |
             std::uint64_t{bounds.lost[side]} << lost_shift | extra;
    };
    const std::uint64_t left = word_of(Side::Left, std::max(bounds.work, 1U));
    const std::uint64_t right = word_of(Side::Right, bounds.visits);
    at[0].store(key.low ^ left, std::memory_order_relaxed);
    at[1].store(key.high ^ right, std::memory_order_relaxed);
    at[2].store(left, std::memory_order_release);
    at[3].store(right, std::memory_order_release);
  }
};

} // namespace whowins::own
