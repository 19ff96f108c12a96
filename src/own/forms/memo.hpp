#pragma once

#include "base/platform/pages.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace whowins::own {

/// A hash table of the results of a function. When it has used its memory, it forgets them all.
template <class Result>
class Memo {
public:
  explicit Memo(std::size_t most_bytes) : most_slots_(most_bytes / sizeof(Slot)) {}

  /// `compute` may use the memo too. The key must not be 0.
  template <class Compute>
  Result get(std::uint64_t key, Compute compute) {
    if (const Slot& slot = slot_of(key); slot.key == key)
      return slot.result;
    const Result result = compute();
    if (2 * ++size_ > slots_.size())
      make_room();
    slot_of(key) = {key, result};
    return result;
  }

  std::size_t size() const { return size_; }
  /// Keeps at most that many slots, which must be a power of two.
  void clear(std::size_t slots = SIZE_MAX) {
    slots_.assign(std::min(slots_.size(), slots), Slot());
    size_ = 0;
  }
  void set_most_bytes(std::size_t most_bytes) { most_slots_ = most_bytes / sizeof(Slot); }

private:
  struct Slot {
    std::uint64_t key = 0;
    Result result{};
  };
  using Slots = std::vector<Slot, platform::HugePageAllocator<Slot>>;

  Slot& slot_of(std::uint64_t key) {
    const std::size_t mask = slots_.size() - 1;
    auto place = static_cast<std::size_t>((key ^ key >> 29U) * 0x9e3779b97f4a7c15 >> 32U);
    while (slots_[place & mask].key != key && slots_[place & mask].key != 0)
      ++place;
    return slots_[place & mask];
  }

  void make_room() {
    if (3 * slots_.size() > most_slots_) // The old slots and the new ones exist at once.
      return clear();
    for (const Slot& slot : std::exchange(slots_, Slots(2 * slots_.size())))
      if (slot.key != 0)
        slot_of(slot.key) = slot;
  }

  Slots slots_ = Slots(64);
  std::size_t size_ = 0;
  std::size_t most_slots_;
};

} // namespace whowins::own
