// Not part of the public interface: predicts the size of a subtree from its depth.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace whowins::detail {

/// For each depth, a running mean of the work that its subtrees have taken, where *work* is the
/// number of positions that were generated or had their moves counted. The search uses a costly
/// technique only at depths whose subtrees are large enough to repay it.
class SubtreeWork {
public:
  /// A depth that has not been seen counts as large. Those beyond the array share its last entry,
  /// which starts as small.
  SubtreeWork() {
    means_.fill(unseen);
    means_.back() = 0;
  }

  bool is_at_least(std::size_t depth, std::uint64_t work) const {
    return means_[std::min(depth, means_.size() - 1)] >= window * work;
  }

  void record(std::size_t depth, std::uint64_t work) {
    std::uint64_t& mean = means_[std::min(depth, means_.size() - 1)];
    mean = mean == unseen ? window * work : mean - mean / window + work;
  }

private:
  /// A mean is over about this many subtrees, and is stored multiplied by it.
  static constexpr std::uint64_t window = 16;
  static constexpr std::uint64_t unseen = UINT32_MAX;

  std::array<std::uint64_t, 128> means_;
};

} // namespace whowins::detail
