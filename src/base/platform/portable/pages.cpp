#include "base/platform/pages.hpp"

#include <cstdlib>
#include <cstring>
#include <memory>

namespace whowins::platform {

Pages::~Pages() {
  std::free(static_cast<char*>(data_) - padding_);
}

// Only realloc can grow a block without holding two copies, but it does not keep the alignment.
bool Pages::grow_to(std::size_t bytes) {
  constexpr std::size_t cache_line = 64;
  std::size_t room = bytes + cache_line;
  if (room < bytes)
    return false;
  char* const block = static_cast<char*>(std::realloc(static_cast<char*>(data_) - padding_, room));
  if (block == nullptr)
    return false;
  void* start = block;
  char* const data = static_cast<char*>(std::align(cache_line, bytes, start, room));
  if (data != block + padding_)
    std::memmove(data, block + padding_, bytes_);
  std::memset(data + bytes_, 0, bytes - bytes_);
  data_ = data;
  padding_ = data - block;
  bytes_ = bytes;
  return true;
}

void advise_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

} // namespace whowins::platform
