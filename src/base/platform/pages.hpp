#pragma once

#include <cstddef>
#include <new>

namespace whowins::platform {

/// A large block of memory that can grow. It is aligned to a cache line, and new bytes are zero.
class Pages {
public:
  Pages() = default;
  ~Pages();
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;

  void* data() const { return data_; }
  /// Keeps the content, which may move. If the system refuses, it returns false and changes
  /// nothing.
  [[nodiscard]] bool grow_to(std::size_t bytes);

private:
  void* data_ = nullptr;
  std::size_t bytes_ = 0;
  [[maybe_unused]] std::ptrdiff_t padding_ = 0; ///< What a form skips to reach a cache line.
};

/// Says that lookups will jump all over this memory. It is only advice.
void advise_huge_pages(void* start, std::size_t bytes);

/// For a hash table. With small pages, each look into a large one also waits for the page tables.
template <class T>
struct HugePageAllocator {
  using value_type = T;

  HugePageAllocator() = default;
  template <class Other>
  explicit(false) HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}
  bool operator==(const HugePageAllocator&) const = default;

  T* allocate(std::size_t count) {
    void* const start = ::operator new(count * sizeof(T), alignment_for(count));
    if (count * sizeof(T) >= huge_page)
      advise_huge_pages(start, count * sizeof(T));
    return static_cast<T*>(start);
  }
  void deallocate(T* start, std::size_t count) { ::operator delete(start, alignment_for(count)); }

private:
  static constexpr std::size_t huge_page = std::size_t{2} << 20U;
  static std::align_val_t alignment_for(std::size_t count) {
    return std::align_val_t{count * sizeof(T) >= huge_page ? huge_page : alignof(std::max_align_t)};
  }
};

} // namespace whowins::platform
