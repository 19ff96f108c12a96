// Hash tables with open addressing, which are several times as fast as the standard ones. Exported
// contest packages embed this header and may use only the standard library, so they define
// WHOWINS_STANDALONE and get the standard tables.
#pragma once

#include "base/platform/limit_scope.hpp"

#include <cstddef>
#include <cstdint>

#ifdef WHOWINS_STANDALONE
#include <unordered_map>
#include <unordered_set>
#else
// These are in angle brackets because the export inlines every header that is included in quotes.
#include <base/platform/pages.hpp>
#include <tsl/robin_map.h>
#include <tsl/robin_set.h>
#endif

namespace whowins {

/// A table chooses a slot by the low bits of the hash, so every bit of the number must affect them.
struct IntegerHash {
  std::size_t operator()(std::uint64_t number) const {
    for (int round = 0; round < 2; ++round)
      number = (number ^ number >> 32U) * 0x9e3779b97f4a7c15;
    return static_cast<std::size_t>(number ^ number >> 32U);
  }
};

/// For a table that may grow so large that moving its entries takes long. Any look-up in it may
/// throw `Interrupted`, and leaves it as it was.
struct PolledIntegerHash {
  std::size_t operator()(std::uint64_t number) const {
    poll_deadline();
    return IntegerHash()(number);
  }
};

#ifdef WHOWINS_STANDALONE
template <class Key, class Value, class Hash = IntegerHash>
using HashMap = std::unordered_map<Key, Value, Hash>;
template <class Key>
using HashSet = std::unordered_set<Key, IntegerHash>;
#else
/// Clearing the slots of a large table takes long, so this polls the deadline as it does that.
template <class Slot>
struct SlotAllocator : platform::HugePageAllocator<Slot> {
  using platform::HugePageAllocator<Slot>::HugePageAllocator;

  void construct(Slot* slot) {
    poll_deadline();
    std::construct_at(slot);
  }
  /// The entries own nothing, so a table is freed without a pass over its slots.
  void destroy(Slot* /*slot*/) {}
};

template <class Key, class Value, class Hash = IntegerHash>
  requires std::is_trivially_destructible_v<std::pair<Key, Value>>
using HashMap =
    tsl::robin_map<Key, Value, Hash, std::equal_to<Key>, SlotAllocator<std::pair<Key, Value>>>;
template <std::integral Key>
using HashSet = tsl::robin_set<Key, IntegerHash, std::equal_to<Key>, SlotAllocator<Key>>;
#endif

} // namespace whowins
