#pragma once

#include "base/platform/limit_scope.hpp"
#include "search/cursor.hpp"

namespace whowins::own {

/// A hash table with linear probing, from a key to the index of its node. Only the nodes hold whole
/// keys. A slot holds 32 bits of one, so that a look-up nearly never reads a wrong node.
class KeyIndex {
public:
  using Index = std::uint32_t;
  static constexpr Index none = UINT32_MAX;

  /// `key_of` gives the key of a node.
  template <class KeyOf>
  Index find(Key key, KeyOf key_of) const {
    return find_if(key, [&](Index node) { return key_of(node) == key; });
  }

  /// The same for nodes that hold no key, and are compared by their contents.
  template <class IsMatch>
  Index find_if(Key key, IsMatch is_match) const {
    const auto tag = static_cast<std::uint32_t>(key.low);
    for (std::size_t place = tag;; ++place) {
      const Slot slot = slots_[place & (slots_.size() - 1)];
      if (slot.node == none || (slot.tag == tag && is_match(slot.node)))
        return slot.node;
    }
  }

  /// The key must be new.
  void add(Key key, Index node) {
    if (2 * ++size_ > slots_.size()) {
      std::vector<Slot> larger(2 * slots_.size());
      for (const Slot slot : polled(slots_))
        if (slot.node != none)
          put(slot, larger);
      slots_ = std::move(larger);
    }
    put({static_cast<std::uint32_t>(key.low), node}, slots_);
  }

  /// Shortly before it grows, this counts the new slots too, since both then exist at once.
  std::size_t bytes() const {
    return slots_.size() * sizeof(Slot) * (3 * size_ > slots_.size() ? 3 : 1);
  }

private:
  struct Slot {
    std::uint32_t tag = 0;
    Index node = none;
  };

  static void put(Slot slot, std::vector<Slot>& slots) {
    std::size_t place = slot.tag;
    while (slots[place & (slots.size() - 1)].node != none)
      ++place;
    slots[place & (slots.size() - 1)] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t size_ = 0;
};

} // namespace whowins::own
