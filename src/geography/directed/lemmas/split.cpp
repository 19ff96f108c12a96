#include "geography/directed/lemmas/split.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <utility>

namespace whowins::geography::lemmas {

float Partition::gain(std::size_t lemmas, float outliers) const {
  const auto low = static_cast<float>(std::popcount(below));
  const auto high = static_cast<float>(std::popcount(above));
  const float share_above = 0.5F + (0.5F - outliers) * (high - low) / static_cast<float>(lemmas);
  return low * share_above + high * (1 - share_above);
}

std::vector<Partition> partitions_of(std::span<const Lemma> lemmas) {
  assert(lemmas.size() <= 64);
  // The partitions of each arc form a short linked list, which starts at `latest[arc]` and
  // continues through `earlier`. A link is an index in `all` plus 1.
  constexpr std::uint32_t none = 0;
  std::vector<Partition> all;
  std::vector<std::uint32_t> earlier;
  std::array<std::uint32_t, max_arcs> latest{};
  all.reserve(256);
  earlier.reserve(256);
  const auto at = [&](CountRange range, unsigned threshold) -> Partition& {
    for (std::uint32_t link = latest[range.arc]; link != none; link = earlier[link - 1])
      if (all[link - 1].split.threshold == threshold)
        return all[link - 1];
    earlier.push_back(std::exchange(latest[range.arc], all.size() + 1));
    return all.emplace_back(
        Partition{{static_cast<std::uint16_t>(range.arc), static_cast<std::uint16_t>(threshold)}});
  };
  for (std::uint64_t bit = 1; const Lemma& lemma : lemmas) {
    for (const CountRange range : lemma.ranges) {
      if (range.least > 0)
        at(range, range.least).above |= bit;
      if (range.most < unbounded)
        at(range, range.most + 1U).below |= bit;
    }
    bit <<= 1U;
  }

  // A lemma below one threshold is below the arc's higher thresholds too, and likewise for above.
  for (std::size_t one = 0; one < all.size(); ++one) {
    for (std::uint32_t link = earlier[one]; link != none; link = earlier[link - 1]) {
      const bool ascend = all[one].split.threshold < all[link - 1].split.threshold;
      Partition& lower = all[ascend ? one : link - 1];
      Partition& higher = all[ascend ? link - 1 : one];
      higher.below |= lower.below;
      lower.above |= higher.above;
    }
  }
  return all;
}

} // namespace whowins::geography::lemmas
