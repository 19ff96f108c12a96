// How the containers of <whowins/detail/> grow. That is rare, and needs what only src/ can see.
#include "base/platform/limit_scope.hpp"
#include "base/platform/pages.hpp"

#include <whowins/detail/growing_array.hpp>
#include <whowins/detail/hash_index.hpp>

namespace whowins::detail {

void* reallocate(void* block, std::size_t count, std::size_t item_bytes) {
  void* const moved =
      count <= SIZE_MAX / item_bytes ? std::realloc(block, count * item_bytes) : nullptr;
  if (moved == nullptr)
    throw std::bad_alloc();
  // Fresh pages cost more than what is written to them, and huge ones cost far less. The advice
  // covers whole pages, so that the block stays one mapping, which `realloc` can move.
  constexpr std::size_t page = 4096;
  if (const std::size_t offset = reinterpret_cast<std::uintptr_t>(moved) % page;
      count * item_bytes >= std::size_t{8} << 20U)
    platform::advise_huge_pages(static_cast<char*>(moved) - offset, offset + count * item_bytes);
  return moved;
}

void HashIndex::grow() {
  std::vector<Slot> larger(2 * slots_.size());
  for (const Slot slot : polled(slots_))
    if (slot.item != none)
      put(slot, larger);
  slots_ = std::move(larger);
  mask_ = slots_.size() - 1;
}

} // namespace whowins::detail
