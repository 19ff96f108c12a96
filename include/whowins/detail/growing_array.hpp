// Not part of the public interface: an array of plain records that can grow to gigabytes.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>

namespace whowins::detail {

/// Like `realloc`, but it throws `std::bad_alloc`, and asks for huge pages if the block is large.
void* reallocate(void* block, std::size_t count, std::size_t item_bytes);

/// A `std::vector` copies its items to grow, and holds both copies meanwhile. This one grows by
/// `realloc`, which moves a large block's pages instead.
template <class T>
  requires std::is_trivially_copyable_v<T>
class GrowingArray {
public:
  GrowingArray() = default;
  GrowingArray(const GrowingArray&) = delete;
  GrowingArray& operator=(const GrowingArray&) = delete;
  ~GrowingArray() { std::free(first_); }

  std::size_t size() const { return static_cast<std::size_t>(end_ - first_); }
  bool empty() const { return end_ == first_; }
  /// The most that it has held, which is the memory that it has touched.
  std::size_t bytes() const { return std::max(most_size_, size()) * sizeof(T); }
  T& operator[](std::size_t index) { return first_[index]; }
  const T& operator[](std::size_t index) const { return first_[index]; }
  T& back() { return end_[-1]; }
  std::span<T> from(std::size_t index) { return {first_ + index, end_}; }
  std::span<const T> from(std::size_t index) const { return {first_ + index, end_}; }

  void push_back(T item) {
    if (end_ == limit_) [[unlikely]]
      grow(size() + 1);
    std::construct_at(end_++, item);
  }
  /// Appends default items until it has at least that many.
  void extend_to(std::size_t count) {
    if (count <= size())
      return;
    if (count > static_cast<std::size_t>(limit_ - first_))
      grow(count);
    std::uninitialized_value_construct(std::exchange(end_, first_ + count), first_ + count);
  }
  /// Keeps at most that many items.
  void truncate(std::size_t count) {
    most_size_ = std::max(most_size_, size());
    end_ = first_ + std::min(count, size());
  }
  void pop_back() { truncate(size() - 1); }

  /// Appends in a tight loop, with the end of the array in a register. Meanwhile the array may seem
  /// shorter than it is, and must not be changed otherwise.
  class Appender {
  public:
    explicit Appender(GrowingArray& array) : array_(array) {}
    Appender(const Appender&) = delete;
    Appender& operator=(const Appender&) = delete;
    ~Appender() { array_.end_ = end_; }

    void push_back(T item) {
      if (end_ == array_.limit_) [[unlikely]] {
        array_.end_ = end_;
        array_.grow(array_.size() + 1);
        end_ = array_.end_;
      }
      std::construct_at(end_++, item);
    }

  private:
    GrowingArray& array_;
    T* end_ = array_.end_;
  };

private:
  [[gnu::noinline]] void grow(std::size_t least) {
    const std::size_t count = size();
    const std::size_t capacity = std::max({least, 2 * count, std::size_t{16}});
    first_ = static_cast<T*>(reallocate(first_, capacity, sizeof(T)));
    end_ = first_ + count;
    limit_ = first_ + capacity;
  }

  T* first_ = nullptr;
  T* end_ = nullptr;
  T* limit_ = nullptr;
  std::size_t most_size_ = 0;
};

} // namespace whowins::detail
