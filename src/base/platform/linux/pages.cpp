#include "base/platform/pages.hpp"

#include <sys/mman.h>

namespace whowins::platform {

Pages::~Pages() {
  if (data_ != nullptr)
    munmap(data_, bytes_);
}

// The pages move without a copy. Their new place is mapped first, since the thread sanitizer does
// not see mremap, and would take them for whatever another thread last kept there.
bool Pages::grow_to(std::size_t bytes) {
  void* const place =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (place == MAP_FAILED)
    return false;
  if (data_ != nullptr) {
    if (mremap(data_, bytes_, bytes, MREMAP_MAYMOVE | MREMAP_FIXED, place) == MAP_FAILED)
      return false;
    advise_huge_pages(place, bytes);
  }
  data_ = place;
  bytes_ = bytes;
  return true;
}

void advise_huge_pages(void* start, std::size_t bytes) {
  madvise(start, bytes, MADV_HUGEPAGE);
}

} // namespace whowins::platform
