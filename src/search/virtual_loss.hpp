// Virtual loss, which spreads the threads of a search over different subtrees. See "Threads" in
// docs/internals/search.md.
#pragma once

#include "search/cursor.hpp"

#include <array>
#include <atomic>

namespace whowins::search {

/// Counts the threads that are searching below each position. Positions may share a counter, which
/// is harmless because the counts affect only the order of the work.
class VirtualLoss {
public:
  void enter(Key key) { counters_[slot(key)].fetch_add(1, std::memory_order_relaxed); }
  void leave(Key key) { counters_[slot(key)].fetch_sub(1, std::memory_order_relaxed); }
  unsigned below(Key key) const { return counters_[slot(key)].load(std::memory_order_relaxed); }

private:
  static constexpr std::size_t size = 1U << 13U;
  static std::size_t slot(Key key) { return key.high % size; }
  std::array<std::atomic<std::uint16_t>, size> counters_{};
};

} // namespace whowins::search
