// The child cache, which keeps the children of the positions that a worker has left most recently.
// Df-pn often returns to such a position by the same moves, and then need not expand it again.
#pragma once

#include "search/cursor.hpp"

#include <span>
#include <vector>

namespace whowins::search {

/// A ring buffer of children. A handle encodes a count and an offset in the sequence of all
/// children ever stored, so `take` can tell exactly whether they have been overwritten.
class ChildCache {
  static constexpr std::uint64_t size = 1U << 15U;

public:
  using Handle = decltype(Child::handle);
  static constexpr std::size_t bytes = size * sizeof(Child);

  /// Stores the children and returns their handle, or 0 if there are too many to store.
  Handle put(std::span<const Child> children) {
    if (children.size() >= max_children)
      return 0;
    const Handle handle = end_ * max_children + children.size();
    for (const Child& child : children) {
      if (end_ < size)
        ring_.push_back(child);
      else
        ring_[end_ % size] = child;
      ++end_;
    }
    return handle;
  }

  /// Appends the handle's children, or returns false if they are gone.
  bool take(Handle handle, std::vector<Child>& children) const {
    const std::uint64_t first = handle / max_children;
    if (handle == 0 || end_ - first > size)
      return false;
    for (std::uint64_t index = first; index < first + handle % max_children; ++index)
      children.push_back(ring_[index % size]);
    return true;
  }

private:
  static constexpr std::uint64_t max_children = 1U << 10U;

  std::vector<Child> ring_;
  std::uint64_t end_ = 0;
};

} // namespace whowins::search
