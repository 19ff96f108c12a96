#include "geography/directed/lemmas/cut.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <utility>

namespace whowins::geography::lemmas {

float Partition::worth(std::size_t lemmas, float strangers) const {
  const auto low = static_cast<float>(std::popcount(below));
  const auto high = static_cast<float>(std::popcount(above));
  const float share_above = 0.5F + (0.5F - strangers) * (high - low) / static_cast<float>(lemmas);
  return low * share_above + high * (1 - share_above);
}

std::vector<Partition> partitions_of(std::span<const Lemma> lemmas) {
  assert(lemmas.size() <= 64);
  // The partitions by one arc form a list, which is short.
  constexpr std::uint32_t none = 0;
  std::vector<Partition> all;
  std::vector<std::uint32_t> earlier;
  std::array<std::uint32_t, most_arcs> latest{};
  all.reserve(256);
  earlier.reserve(256);
  const auto at = [&](Bound bound, unsigned threshold) -> Partition& {
    for (std::uint32_t link = latest[bound.arc]; link != none; link = earlier[link - 1])
      if (all[link - 1].cut.threshold == threshold)
        return all[link - 1];
    earlier.push_back(std::exchange(latest[bound.arc], all.size() + 1));
    return all.emplace_back(
        Partition{{static_cast<std::uint16_t>(bound.arc), static_cast<std::uint16_t>(threshold)}});
  };
  for (std::uint64_t bit = 1; const Lemma& lemma : lemmas) {
    for (const Bound bound : lemma.bounds) {
      if (bound.least > 0)
        at(bound, bound.least).above |= bit;
      if (bound.most < unbounded)
        at(bound, bound.most + 1U).below |= bit;
    }
    bit <<= 1U;
  }

  // What lies below a cut lies below the arc's higher cuts too, and likewise above.
  for (std::size_t one = 0; one < all.size(); ++one) {
    for (std::uint32_t link = earlier[one]; link != none; link = earlier[link - 1]) {
      const bool ascend = all[one].cut.threshold < all[link - 1].cut.threshold;
      Partition& lower = all[ascend ? one : link - 1];
      Partition& higher = all[ascend ? link - 1 : one];
      higher.below |= lower.below;
      lower.above |= higher.above;
    }
  }
  return all;
}

} // namespace whowins::geography::lemmas
