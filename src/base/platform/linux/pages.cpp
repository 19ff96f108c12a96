#include "base/platform/pages.hpp"

#include <sys/mman.h>

namespace whowins::platform {

Pages::~Pages() {
  if (data_ != nullptr)
    munmap(data_, bytes_);
}

// mremap moves the pages without copying them. The target is mapped first because ThreadSanitizer
// does not intercept mremap, and would report races with whatever last occupied those addresses.
bool Pages::grow_to(std::size_t bytes) {
  void* const target =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (target == MAP_FAILED)
    return false;
  if (data_ != nullptr) {
    if (mremap(data_, bytes_, bytes, MREMAP_MAYMOVE | MREMAP_FIXED, target) == MAP_FAILED)
      return false;
    advise_huge_pages(target, bytes);
  }
  data_ = target;
  bytes_ = bytes;
  return true;
}

void advise_huge_pages(void* start, std::size_t bytes) {
  madvise(start, bytes, MADV_HUGEPAGE);
}

} // namespace whowins::platform
