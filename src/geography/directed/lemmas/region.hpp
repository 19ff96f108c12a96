#pragma once

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <vector>

namespace whowins::geography::lemmas {

/// Memory that is handed out piece by piece, and freed all at once. Large blocks ask for huge
/// pages: lookups jump all over gigabytes, and would otherwise wait on the page tables.
class Region {
public:
  /// `alignment` is a power of two, up to a cache line.
  void* take(std::size_t size, std::size_t alignment);
  /// May be read while another thread takes memory.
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
