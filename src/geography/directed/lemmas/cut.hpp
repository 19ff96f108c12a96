#pragma once

#include "geography/directed/lemmas/lemma.hpp"

#include <array>

namespace whowins::geography::lemmas {

/// Parts positions by whether they have at least `threshold` copies of an arc.
struct Cut {
  /// Where all positions of a lemma lie.
  enum Side : std::uint8_t { Below, Above, Both };

  std::uint16_t arc = 0;
  std::uint16_t threshold = 0;

  Side side_of(Counts counts) const { return counts[arc] >= threshold ? Above : Below; }
  Side side_of(Bound bound) const {
    return bound.least >= threshold ? Above : bound.most < threshold ? Below : Both;
  }
  Side side_of(const Lemma& lemma) const {
    for (const Bound bound : lemma.bounds)
      if (bound.arc == arc)
        return side_of(bound);
    return Both;
  }
};

/// Tells on which side of each cut one lemma lies, without a pass over its bounds for each.
class Sides {
public:
  explicit Sides(const Lemma& lemma) : bounds_(lemma.bounds) {
    for (std::uint16_t place = 0; const Bound bound : bounds_)
      place_[bound.arc] = ++place;
  }

  Cut::Side of(Cut cut) const {
    return place_[cut.arc] == 0 ? Cut::Both : cut.side_of(bounds_[place_[cut.arc] - 1U]);
  }

private:
  std::span<const Bound> bounds_;
  std::array<std::uint16_t, most_arcs> place_{}; ///< Counts from 1.
};

/// A cut, with a bit for each of up to 64 lemmas that lies wholly below it or above it.
struct Partition {
  Cut cut;
  std::uint64_t below = 0;
  std::uint64_t above = 0;

  /// How many of the `lemmas` the cut is expected to rule out, for a position like their own. A
  /// share `strangers` of positions is taken to be unlike them.
  float worth(std::size_t lemmas, float strangers) const;
};

/// The partitions of at most 64 lemmas by each cut at which one of their bounds ends.
std::vector<Partition> partitions_of(std::span<const Lemma> lemmas);

} // namespace whowins::geography::lemmas
