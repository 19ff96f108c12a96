#pragma once

#include "geography/undirected/bit_sets/bit_graph.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

namespace whowins::geography {

/// Looks for a kernel that holds the token, which proves the position lost
/// (docs/internals/theory.md).
///
/// A kernel is an independent set without loops. Each other vertex has an even number of edges to
/// it, or lies on an *island*, a component of the looped vertices, whose whole shore is in it.
/// Starting from the token, the search picks a vertex that breaks this and tries each way to mend
/// it.
template <unsigned Capacity>
class KernelSearch {
public:
  using Set = VertexSet<Capacity>;

  KernelSearch(const BitGraph<Capacity>& graph, unsigned steps) : graph_(graph), steps_(steps) {
    if (graph.looped.has(graph.token))
      return;
    const Set members = Set::of(graph.token);
    const Set candidates = graph.present - graph.looped - graph.neighbours[graph.token] - members;
    find_islands(candidates | members);
    extend({members, graph.neighbours[graph.token], candidates});
  }

  const std::optional<Set>& kernel() const { return kernel_; }

  /// The fewest vertices that broke the rule in any set tried: how far a kernel seems to be.
  unsigned fewest_flaws() const { return fewest_flaws_; }
  unsigned steps_left() const { return steps_; }

private:
  /// Clearing these would take longer than most searches do.
  template <class Item>
  union Uninitialised {
    Uninitialised() {} // NOLINT(modernize-use-equals-default)
    std::array<Item, Capacity> at;
  };

  struct Island {
    Set land;
    Set shore;
  };

  /// Keeps only the islands whose shore could be in the kernel.
  void find_islands(Set eligible) {
    for (Set left = graph_.looped; !left.empty();) {
      Island island{graph_.reach(left.first(), graph_.looped), {}};
      left -= island.land;
      for (const Vertex vertex : island.land)
        island.shore |= graph_.neighbours[vertex] - graph_.looped;
      if ((island.shore - eligible).empty())
        islands_.at[island_count_++] = island;
    }
  }

  /// `odd` has an odd number of edges to `members`; `candidates` may still join them.
  struct Attempt {
    Set members;
    Set odd;
    Set candidates;
    Set untried{};
  };

  // A loop and not a recursion, so that it can be inlined into code for a wider instruction set.
  void extend(Attempt attempt) {
    Uninitialised<Attempt> stack;
    for (std::size_t depth = 0;;) {
      assert((attempt.members & (attempt.odd | attempt.candidates | graph_.looped)).empty());
      Set flaws = attempt.odd;
      for (std::size_t index = 0; index < island_count_; ++index)
        if ((islands_.at[index].shore - attempt.members).empty())
          flaws -= islands_.at[index].land;
      if (flaws.empty()) {
        kernel_ = attempt.members;
        return;
      }
      fewest_flaws_ = std::min(fewest_flaws_, flaws.size());

      attempt.untried = fewest_remedies(flaws, attempt.candidates);
      if (steps_ == 0 || (attempt.untried.empty() && depth == 0))
        return;
      --steps_;
      if (attempt.untried.empty())
        attempt = stack.at[--depth];
      const Set recruit = Set::of(attempt.untried.first());
      const Set around = graph_.neighbours[attempt.untried.first()];
      attempt.untried -= recruit;
      attempt.candidates -= recruit;
      if (!attempt.untried.empty())
        stack.at[depth++] = attempt;
      attempt = {attempt.members | recruit, attempt.odd ^ around, attempt.candidates - around};
    }
  }

  /// A set of candidates, one of which every kernel that extends the members must hold.
  Set fewest_remedies(Set flaws, Set candidates) const {
    Set fewest = candidates;
    for (const Vertex flaw : flaws) {
      Set remedies = graph_.neighbours[flaw];
      for (std::size_t index = 0; index < island_count_; ++index)
        if (islands_.at[index].land.has(flaw))
          remedies |= islands_.at[index].shore;
      remedies &= candidates;
      if (remedies.empty())
        return remedies;
      if (remedies.size() < fewest.size())
        fewest = remedies;
    }
    return fewest;
  }

  const BitGraph<Capacity>& graph_;
  unsigned steps_;
  Uninitialised<Island> islands_;
  std::size_t island_count_ = 0;
  std::optional<Set> kernel_;
  unsigned fewest_flaws_ = Capacity;
};

} // namespace whowins::geography
