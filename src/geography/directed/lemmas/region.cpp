#include "geography/directed/lemmas/region.hpp"

#include "base/platform/pages.hpp"

#include <algorithm>
#include <bit>

namespace whowins::geography::lemmas {

void* Region::allocate(std::size_t size, std::size_t alignment) {
  constexpr std::size_t cache_line = 64;
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  if (std::align(alignment, size, next_, room_) == nullptr) {
    const std::size_t block =
        std::bit_ceil(std::max({std::min(bytes() / 4, huge_page), size, cache_line}));
    next_ = std::aligned_alloc(block < huge_page ? cache_line : huge_page, block);
    room_ = 0;
    if (next_ == nullptr)
      throw std::bad_alloc();
    blocks_.emplace_back(next_);
    if (block >= huge_page)
      platform::advise_huge_pages(next_, block);
    room_ = block;
    bytes_ += block;
  }
  void* const piece = next_;
  next_ = static_cast<std::byte*>(next_) + size;
  room_ -= size;
  return piece;
}

} // namespace whowins::geography::lemmas
