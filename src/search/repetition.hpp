#pragma once

#include "search/cursor.hpp"

#include <whowins/detail/any_search.hpp>

namespace whowins::search {

/// Thrown by a search that has met a position below itself, and so would never end. All that it has
/// stored is true, since no verdict was drawn from the path.
struct Repetition {};

/// A search that runs round a cycle goes ever deeper, so it is enough to look at its path each time
/// that the depth has doubled.
class RepetitionWatch {
public:
  template <class Frame>
  void check(const std::vector<Frame>& path) {
    if (path.size() < next_depth_)
      return;
    next_depth_ *= 2;
    std::vector<Key> keys;
    keys.reserve(path.size());
    for (const Frame& frame : path)
      keys.push_back(frame.key);
    detail::check_repetition(std::move(keys));
  }

private:
  std::size_t next_depth_ = 128;
};

} // namespace whowins::search
