// The threshold tests from which the decision trees of tree.hpp are built, and the heuristic that
// chooses among them.
#pragma once

#include "geography/directed/lemmas/lemma.hpp"

#include <array>

namespace whowins::geography::lemmas {

/// Separates positions by whether they have at least `threshold` copies of an arc.
struct CountSplit {
  /// The side on which a lemma's positions lie; `Both` if its range spans the threshold.
  enum Side : std::uint8_t { Below, Above, Both };

  std::uint16_t arc = 0;
  std::uint16_t threshold = 0;

  Side side_of(Counts counts) const { return counts[arc] >= threshold ? Above : Below; }
  Side side_of(CountRange range) const {
    return range.least >= threshold ? Above : range.most < threshold ? Below : Both;
  }
  Side side_of(const Lemma& lemma) const {
    for (const CountRange range : lemma.ranges)
      if (range.arc == arc)
        return side_of(range);
    return Both;
  }
};

/// Tells in constant time on which side of any split one lemma lies.
class Sides {
public:
  explicit Sides(const Lemma& lemma) : ranges_(lemma.ranges) {
    for (std::uint16_t index = 0; const CountRange range : ranges_)
      index_of_[range.arc] = ++index;
  }

  CountSplit::Side of(CountSplit split) const {
    return index_of_[split.arc] == 0 ? CountSplit::Both
                                     : split.side_of(ranges_[index_of_[split.arc] - 1U]);
  }

private:
  std::span<const CountRange> ranges_;
  /// For each arc, 1 + its index in `ranges_`, or 0 if it has no range.
  std::array<std::uint16_t, max_arcs> index_of_{};
};

/// A split, with a bit for each of up to 64 lemmas that lies wholly below it or wholly above it.
struct Partition {
  CountSplit split;
  std::uint64_t below = 0;
  std::uint64_t above = 0;

  /// The expected number of the `lemmas` that the split rules out for one position. Positions are
  /// assumed to fall on each side as the lemmas do, except that a share `outliers` of them falls on
  /// the opposite side.
  float gain(std::size_t lemmas, float outliers) const;
};

/// Partitions at most 64 lemmas by each split that lies at an end of one of their ranges.
std::vector<Partition> partitions_of(std::span<const Lemma> lemmas);

} // namespace whowins::geography::lemmas
