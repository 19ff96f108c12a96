// A backtracking search for a kernel that holds the token, on bit sets. Such a kernel shows that
// the position is lost: "The kernel rule" in docs/internals/theory.md proves it.
#pragma once

#include "geography/undirected/bit_sets/bit_graph.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

namespace whowins::geography {

/// A *kernel* is an independent set without loops. Each other vertex has an even number of edges to
/// it, or lies in a component of the looped vertices whose whole boundary is in the kernel. A
/// vertex that does neither is a *flaw*. Starting from the token alone, the search picks the flaw
/// with the fewest fixes and tries each of them. It gives up after adding `steps` vertices.
template <unsigned Capacity>
class KernelSearch {
public:
  using Set = VertexSet<Capacity>;

  /// Runs the whole search.
  KernelSearch(const BitGraph<Capacity>& graph, unsigned steps) : graph_(graph), steps_(steps) {
    if (graph.looped.has(graph.token)) // A kernel has no loops.
      return;
    const Set members = Set::of(graph.token);
    const Set candidates = graph.present - graph.looped - graph.neighbours[graph.token] - members;
    find_looped_components(candidates | members);
    extend({members, graph.neighbours[graph.token], candidates});
  }

  const std::optional<Set>& kernel() const { return kernel_; }

  /// The fewest flaws of any set that was tried, which estimates how far the position is from
  /// having a kernel. It means nothing if a kernel was found.
  unsigned fewest_flaws() const { return fewest_flaws_; }
  unsigned steps_left() const { return steps_; }

private:
  /// An array that is left uninitialised, since clearing it would take longer than most searches.
  template <class Item>
  union Uninitialised {
    Uninitialised() {} // NOLINT(modernize-use-equals-default)
    std::array<Item, Capacity> at;
  };

  struct LoopedComponent {
    Set vertices;
    Set boundary; ///< Their neighbours outside the component, none of which has a loop.
  };

  /// Lists the components of the looped vertices whose whole boundary is `eligible` for the kernel.
  void find_looped_components(Set eligible) {
    for (Set left = graph_.looped; !left.empty();) {
      LoopedComponent component{graph_.reach(left.first(), graph_.looped), {}};
      left -= component.vertices;
      for (const Vertex vertex : component.vertices)
        component.boundary |= graph_.neighbours[vertex] - graph_.looped;
      if ((component.boundary - eligible).empty())
        components_.at[component_count_++] = component;
    }
  }

  /// A node of the search. The vertices of `odd` have an odd number of edges to `members`,
  /// `candidates` may still join the members, and `untried` are the branches that remain.
  struct Attempt {
    Set members;
    Set odd;
    Set candidates;
    Set untried{};
  };

  // This is a loop rather than a recursion so that `run_widest` can inline it.
  void extend(Attempt attempt) {
    Uninitialised<Attempt> stack;
    for (std::size_t depth = 0;;) {
      assert((attempt.members & (attempt.odd | attempt.candidates | graph_.looped)).empty());
      Set flaws = attempt.odd;
      for (std::size_t index = 0; index < component_count_; ++index)
        if ((components_.at[index].boundary - attempt.members).empty())
          flaws -= components_.at[index].vertices;
      if (flaws.empty()) {
        kernel_ = attempt.members;
        return;
      }
      fewest_flaws_ = std::min(fewest_flaws_, flaws.size());

      attempt.untried = fewest_fixes(flaws, attempt.candidates);
      if (steps_ == 0 || (attempt.untried.empty() && depth == 0))
        return;
      --steps_;
      // At a dead end, resume the latest attempt that has a vertex left to try. A vertex that has
      // been tried is no candidate in its later siblings.
      if (attempt.untried.empty())
        attempt = stack.at[--depth];
      const Set added = Set::of(attempt.untried.first());
      const Set around = graph_.neighbours[attempt.untried.first()];
      attempt.untried -= added;
      attempt.candidates -= added;
      if (!attempt.untried.empty())
        stack.at[depth++] = attempt;
      attempt = {attempt.members | added, attempt.odd ^ around, attempt.candidates - around};
    }
  }

  /// Returns the candidates that could fix one flaw, for the flaw that has the fewest. Every kernel
  /// that extends the members holds one of them.
  Set fewest_fixes(Set flaws, Set candidates) const {
    Set fewest = candidates;
    for (const Vertex flaw : flaws) {
      Set fixes = graph_.neighbours[flaw];
      for (std::size_t index = 0; index < component_count_; ++index)
        if (components_.at[index].vertices.has(flaw))
          fixes |= components_.at[index].boundary;
      fixes &= candidates;
      if (fixes.empty())
        return fixes;
      if (fixes.size() < fewest.size())
        fewest = fixes;
    }
    return fewest;
  }

  const BitGraph<Capacity>& graph_;
  unsigned steps_;
  Uninitialised<LoopedComponent> components_;
  std::size_t component_count_ = 0;
  std::optional<Set> kernel_;
  unsigned fewest_flaws_ = Capacity;
};

} // namespace whowins::geography
