// The inputs of the guide's network. "The guide" in docs/internals/search.md describes them.
#pragma once

#include "geography/undirected/small/near_kernels.hpp"

namespace whowins::geography {

/// The number of inputs for each vertex. They are fixed-point numbers, in which 4 stands for 1.
inline constexpr unsigned feature_count = 34;
template <Width Bits>
using Features = std::array<WordLanes<Bits>, feature_count>;

/// bench/train/fit.py relies on feature 2 marking the legal moves.
template <Width Bits>
[[gnu::always_inline]] inline Features<Bits> features_of(const SmallGraph& graph,
                                                         const NearKernels<Bits>& near) {
  Features<Bits> features;
  WordLanes<Bits>* next = features.data();
  for (const SmallSet set : {SmallSet::of(graph.token), graph.looped, graph.moves()})
    *next++ = mask<Bits>(set) & 2;

  WordLanes<Bits> degree = neighbours_in<Bits>(graph); // A population count in each lane follows.
  degree -= degree >> 1 & 0x5555;
  degree = (degree & 0x3333) + (degree >> 2 & 0x3333);
  degree = ((degree + (degree >> 4)) & 0x0F0F) * 0x0101 >> 8;
  *next++ = degree;
  *next++ = (degree & 1) << 1;
  *next++ = (degree < 3) & 2;

  const auto add_count = [&next](const WordLanes<Bits>& count) { // A true comparison is -1.
    *next++ = ((count > 0) & 2) - (count > 1) - (count > 2) - (count > 4);
  };
  for (unsigned kind = 0; kind < near.kinds; ++kind) {
    for (unsigned flaws = 0; flaws <= near.max_flaws; ++flaws) {
      add_count(near.counts(kind, flaws).member);
      if (flaws > 0)
        add_count(near.counts(kind, flaws).flaw);
    }
  }
  return features;
}

} // namespace whowins::geography
