#pragma once

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <vector>

namespace whowins::geography::lemmas {

/// A bump allocator, whose memory is freed all at once. Large blocks ask for huge pages, because
/// lookups jump across gigabytes and would otherwise be dominated by TLB misses.
class Region {
public:
  /// `alignment` is a power of two, up to a cache line.
  void* allocate(std::size_t size, std::size_t alignment);
  /// May be called while another thread allocates.
  std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::vector<std::unique_ptr<void, Free>> blocks_;
  void* next_ = nullptr;
  std::size_t room_ = 0;
  std::atomic<std::size_t> bytes_ = 0;
};

} // namespace whowins::geography::lemmas
