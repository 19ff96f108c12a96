// The transposition table, which holds what is known of each position and is shared by all threads.
// See "The table" in docs/internals/search.md.
#pragma once

#include "base/platform/pages.hpp"
#include "search/cursor.hpp"

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace whowins::search {

/// The table starts at a few pages and doubles up to its limit. A full bucket replaces the entry
/// that cost the least work. A reader never sees a torn entry, and an estimate never overwrites the
/// verdict of the same position.
class TranspositionTable {
public:
  struct Entry {
    ProofNumbers numbers;
    std::uint32_t work = 0; ///< The nodes that were spent on the position.

    bool improves_on(const std::optional<Entry>& old) const {
      return !old || (!old->numbers.decided() && (numbers.decided() || work > old->work));
    }
  };

  /// A second kind of entry, whose value only rises. It must not share a key with an `Entry`.
  struct LowerBound {
    static constexpr std::uint32_t most = (1U << 26U) - 1;

    std::uint32_t value = 0;
    std::uint32_t work = 0;
  };

  explicit TranspositionTable(std::size_t byte_limit);

  void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }
  std::optional<Entry> find(Key key) const {
    const std::uint32_t payload = payload_of(key);
    return payload != 0 ? std::optional(unpack(payload)) : std::nullopt;
  }
  /// The value of the key's `LowerBound`, or 0 if there is none.
  std::uint32_t find_bound(Key key) const { return payload_of(key) & value_mask; }
  /// These return whether the key is new to the table.
  bool store(Key key, Entry entry);
  bool store(Key key, LowerBound bound);

  /// Visits each packed entry that has cost at least `least_work`, rounded down to a power of two.
  /// `restore` puts such an entry into another table.
  void for_each(std::uint32_t least_work,
                const std::function<void(Key, std::uint32_t payload)>& visit) const;
  bool restore(Key key, std::uint32_t payload);

  /// Whether a table that has taken this many keys should `grow`.
  bool crowded(std::uint64_t keys) const {
    return unsplit_ > 0 || (keys > 2 * size_ && size_ < final_size_);
  }
  /// Doubles the table, or fixes its size if the system has no more memory. No other thread may be
  /// using it. If growth is interrupted, the table still works and the next call finishes it.
  void grow();
  void stop_growing() { final_size_ = size_; }

  std::size_t bytes() const { return size_ * sizeof(Bucket); }
  /// A threshold of work, a power of two, that at most about `count` entries reach. It is estimated
  /// from a sample.
  std::uint32_t least_work_among(std::size_t count) const;

private:
  static constexpr std::size_t ways = 3;

  /// One cache line, guarded by a sequence lock: `version` is odd during a write, and a read
  /// counts only if `version` was even and the same before and after it.
  ///
  /// A payload is an entry in 32 bits, and 0 in a free slot:
  ///
  ///     31        26 25              13 12               0
  ///     | log2 work |  proof (5e + 8m) | disproof (5e+8m) |
  ///
  /// The two floating-point numbers round down, and only zero is stored as zero. A bound has its
  /// value in their place.
  struct alignas(64) Bucket {
    std::atomic<std::uint32_t> version;
    std::array<std::atomic<std::uint32_t>, ways> payload;
    std::array<std::atomic<std::uint64_t>, ways> low;
    std::array<std::atomic<std::uint64_t>, ways> high;

    Key key(std::size_t way) const {
      return {low[way].load(std::memory_order_acquire), high[way].load(std::memory_order_acquire)};
    }
    void write(std::size_t way, Key key, std::uint32_t value);
  };
  static_assert(sizeof(Bucket) == 64);

  static constexpr unsigned number_bits = 13;
  static constexpr unsigned mantissa_bits = 8;
  static constexpr std::uint32_t value_mask = (1U << (2 * number_bits)) - 1;
  static std::uint32_t pack_work(std::uint32_t work);
  static std::uint32_t pack(Entry entry);
  static Entry unpack(std::uint32_t payload);

  /// The key's payload, or 0 on a miss.
  std::uint32_t payload_of(Key key) const;
  /// Stores the payload, unless the key is present and `replaces(old_payload)` is false. Returns
  /// whether the key is new.
  template <class Replaces>
  bool update(Key key, std::uint32_t payload, Replaces replaces);

  Bucket* buckets() const { return static_cast<Bucket*>(pages_.data()); }
  /// Scales the key to the size, so that bucket i splits into 2i and 2i + 1.
  Bucket& bucket_of(Key key) const {
    const auto index = static_cast<std::size_t>(detail::product(key.low, size_).high);
    return buckets()[index / 2 < unsplit_ ? index / 2 : index];
  }
  void double_memory();
  void split_buckets();

  platform::Pages pages_;
  std::size_t size_ = 0;
  std::size_t final_size_ = 0;
  /// While the table doubles, the number of buckets at its start that have not been split yet.
  std::size_t unsplit_ = 0;
};

inline TranspositionTable::Entry TranspositionTable::unpack(std::uint32_t payload) {
  const auto number = [](std::uint32_t bits) {
    const std::uint32_t code = bits & ((1U << number_bits) - 1);
    const std::uint32_t shift = std::max(code >> mantissa_bits, 1U) - 1;
    return (code - (shift << mantissa_bits)) << shift;
  };
  return {{number(payload >> number_bits), number(payload)},
          1U << ((payload >> (2 * number_bits)) - 1)};
}

inline std::uint32_t TranspositionTable::payload_of(Key key) const {
  const Bucket& bucket = bucket_of(key);
  const std::uint32_t version = bucket.version.load(std::memory_order_acquire);
  for (std::size_t way = 0; way < ways; ++way) {
    if (bucket.key(way) != key)
      continue;
    const std::uint32_t payload = bucket.payload[way].load(std::memory_order_acquire);
    if (payload != 0 && version % 2 == 0 &&
        version == bucket.version.load(std::memory_order_acquire))
      return payload;
  }
  return 0; // A miss is always safe, so a read that met a write is not retried.
}

} // namespace whowins::search
