#pragma once

#include <cstddef>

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

} // namespace whowins::platform
