// Not part of the public interface: finds the number of an item that is stored elsewhere.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace whowins::detail {

/// A hash table with open addressing. A slot holds an item's number and a *tag*, which is 32 bits
/// of its hash, so that a look-up nearly never compares a wrong item.
///
/// A small integer may be its own hash. It then lies in the slot of that number, so a table of such
/// integers is read like an array. Hashes that crowd together are separated by double hashing.
class HashIndex {
public:
  using Index = std::uint32_t;
  static constexpr Index none = UINT32_MAX;

  /// Two hashes below 2^32 have one tag only if they are equal.
  template <class IsMatch>
  Index find(std::uint64_t hash, IsMatch is_match) const {
    const std::uint32_t tag = tag_of(hash);
    for (Probes probes{tag};; probes.advance()) {
      const Slot slot = slots_[probes.place & mask_];
      if ((slot.tag == tag && slot.item != none && is_match(slot.item)) || slot.item == none)
        return slot.item;
    }
  }

  /// The item must be new.
  void add(std::uint64_t hash, Index item) {
    if (2 * ++size_ > slots_.size()) [[unlikely]]
      grow();
    put({tag_of(hash), item}, slots_);
  }

  /// Shortly before it grows, this counts the new slots too, since both then exist at once.
  std::size_t bytes() const {
    return slots_.size() * sizeof(Slot) * (3 * size_ > slots_.size() ? 3 : 1);
  }

private:
  struct Slot {
    std::uint32_t tag = 0;
    Index item = none;
  };

  /// Runs of four neighbouring slots. The step between two runs is odd, so all slots are reached.
  struct Probes {
    std::uint32_t tag;
    std::uint32_t place = tag;
    std::uint32_t count = 0;

    void advance() { place += ++count % 4 != 0 ? 1 : (scrambled(tag) | 1U) - 3; }
  };

  void grow();
  static std::uint32_t scrambled(std::uint64_t bits) {
    return static_cast<std::uint32_t>(bits * 0x9e3779b97f4a7c15 >> 32U);
  }
  static std::uint32_t tag_of(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash) + scrambled(hash >> 32U);
  }
  static void put(Slot slot, std::vector<Slot>& slots) {
    Probes probes{slot.tag};
    while (slots[probes.place & (slots.size() - 1)].item != none)
      probes.advance();
    slots[probes.place & (slots.size() - 1)] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t mask_ = slots_.size() - 1;
  std::size_t size_ = 0;
};

} // namespace whowins::detail
