#pragma once

#include "geography/small/near_kernels.hpp"

namespace whowins::geography {

/// What the guide is told of each vertex, in quarters.
inline constexpr unsigned feature_count = 34;
using Features = std::array<Lanes, feature_count>;

/// The trainer finds the legal moves in feature 2.
inline Features features_of(const SmallGraph& graph, const NearKernels& near) {
  using Vector = Lanes::Vector;
  Features features;
  Lanes* next = features.data();
  for (const SmallSet set : {SmallSet::of(graph.token), graph.looped, graph.moves()})
    next++->of = Lanes::mask(set).of & 2;

  Lanes degree;
  for (Vertex vertex = 0; vertex < lane_count; ++vertex)
    degree.of[vertex] = static_cast<std::uint16_t>(graph.neighbours[vertex].size());
  next++->of = degree.of;
  next++->of = (degree.of & 1) * 2;
  next++->of = Vector(degree.of <= 2) & 2;

  const auto add_count = [&next](const Lanes& count) { // A true comparison is -1.
    next++->of = (Vector(count.of > 0) & 2) - Vector(count.of > 1) - Vector(count.of > 2) -
                 Vector(count.of > 4);
  };
  for (unsigned kind = 0; kind < NearKernels::kinds; ++kind) {
    for (unsigned flaws = 0; flaws <= NearKernels::most_flaws; ++flaws) {
      add_count(near.tally(kind, flaws).member);
      if (flaws > 0)
        add_count(near.tally(kind, flaws).flaw);
    }
  }
  return features;
}

} // namespace whowins::geography
