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
  /// Enlarges the block, which may move. Returns false and changes nothing if the system refuses.
  [[nodiscard]] bool grow_to(std::size_t bytes);

private:
  void* data_ = nullptr;
  std::size_t bytes_ = 0;
  /// The bytes that the portable version skips to align `data_`.
  [[maybe_unused]] std::ptrdiff_t padding_ = 0;
};

/// Asks the system to use huge pages for memory that is accessed at random. It is only a hint.
void advise_huge_pages(void* start, std::size_t bytes);

/// An allocator for hash tables. With small pages, most lookups in a large table also miss the TLB.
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
