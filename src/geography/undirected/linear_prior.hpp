// Heuristic initialisation of proof numbers, for undirected edge geography on more than 16
// vertices: a linear model of their logarithms. See "Representations" in docs/internals/search.md.
#pragma once

#include "geography/logarithm.hpp"
#include "input/graph/graph.hpp"
#include "search/cursor.hpp"

#include <algorithm>

namespace whowins::geography {

/// The features of a position in which the player to move has a choice. A *branch* is a move with
/// the forced moves that follow it. After a branch of even length, the same player chooses again.
struct LinearPrior {
  enum Feature : std::uint8_t {
    Bias,
    Cycles, ///< Edges minus vertices.
    Vertices,
    Flaws,        ///< The logarithm of the fewest flaws in any set that the kernel search tried.
    KernelEffort, ///< The logarithm of the steps that the kernel search took.
    EvenBranches,
    OddBranches,
    ChoicesAfterEven,   ///< The sum of degree - 3 over the ends of the even branches.
    ChoicesAfterOdd,    ///< The sum of degree - 3 over the ends of the odd branches.
    MostEvenAfterEven,  ///< The most even branches that follow any even branch.
    FewestEvenAfterOdd, ///< The fewest even branches that follow any odd branch.
    OddEnds,            ///< The branches that end on a vertex of odd degree.
    features
  };
  /// One row for the proof number, and one for the disproof number.
  using Weights = std::array<std::array<float, features>, 2>;

  std::array<float, features> values{1};

  /// Both sizes are capped, so that the numbers of large positions stay in range.
  void set_size(std::size_t vertices, std::size_t edges) {
    values[Cycles] = std::min(static_cast<float>(edges) - static_cast<float>(vertices), 80.F) / 8;
    values[Vertices] = std::min(static_cast<float>(vertices), 160.F) / 16;
  }

  void set_kernel_search(std::size_t flaws, std::size_t steps) {
    values[Flaws] = rough_log2(static_cast<float>(flaws));
    values[KernelEffort] = rough_log2(static_cast<float>(steps + 1)) / 2;
  }

  template <class Graph>
  void set_branches(const Graph& graph, Vertex token) {
    constexpr std::uint32_t max_degree = 5;
    if (graph.degree(token) > max_degree) {
      values[OddBranches] = max_degree;
      return;
    }
    std::uint32_t fewest = max_degree;
    for (const Vertex target : graph.neighbours_of(token)) {
      const Branch branch = follow(graph, {token, target}, token);
      const std::uint32_t degree = std::min(graph.degree(branch.last.to), max_degree);
      std::uint32_t even_after = 0;
      if (degree < max_degree)
        for (const Vertex next : graph.neighbours_of(branch.last.to))
          if (next != branch.last.from)
            even_after += follow(graph, {branch.last.to, next}, token).is_even ? 1 : 0;
      ++values[branch.is_even ? EvenBranches : OddBranches];
      values[branch.is_even ? ChoicesAfterEven : ChoicesAfterOdd] += static_cast<float>(degree) - 3;
      values[OddEnds] += static_cast<float>(degree % 2);
      if (branch.is_even)
        values[MostEvenAfterEven] =
            std::max(values[MostEvenAfterEven], static_cast<float>(even_after));
      else
        fewest = std::min(fewest, even_after);
    }
    values[FewestEvenAfterOdd] = static_cast<float>(fewest % max_degree);
  }

  /// The logarithm of each number is linear in the features.
  ProofNumbers numbers(const Weights& weights) const {
    const auto logarithm = [this](const std::array<float, features>& row) {
      float exponent = 0;
      for (std::size_t feature = 0; feature < features; ++feature)
        exponent += row[feature] * values[feature];
      return exponent;
    };
    return estimate(logarithm(weights[0]), logarithm(weights[1]));
  }

private:
  struct Branch {
    Edge last;
    bool is_even = false;
  };

  template <class Graph>
  static Branch follow(const Graph& graph, Edge first, Vertex token) {
    constexpr int max_steps = 16;
    Branch branch{first};
    for (int step = 0; step < max_steps && graph.degree(branch.last.to) == 2 &&
                       !graph.has_loop(branch.last.to) && branch.last.to != token;
         ++step)
      branch = {{branch.last.to, graph.other_neighbour(branch.last.to, branch.last.from)},
                !branch.is_even};
    return branch;
  }
};

/// Fitted by bench/train/tune_prior.cpp, for the cursor on bit sets and the one on lists.
inline constexpr LinearPrior::Weights bit_set_weights{
    {{2.00F, 1.62F, -0.10F, -0.30F, 0.01F, -0.58F, 0.36F, 0.61F, 0.34F, 0.05F, -0.39F, -0.16F},
     {2.67F, 1.56F, -0.02F, 0.93F, -0.73F, 1.92F, 0.66F, 0.59F, 0.52F, 0.59F, -0.30F, -0.19F}}};
inline constexpr LinearPrior::Weights list_weights{
    {{2.46F, 1.14F, -0.15F, -0.14F, -0.33F, -0.34F, 0.20F, 0.52F, -0.01F, 0.03F, -0.71F, -0.44F},
     {1.30F, 0.64F, 0.53F, 0.91F, 0.07F, 1.17F, -0.06F, 0.21F, 0.04F, 0.28F, -0.53F, 0.14F}}};

} // namespace whowins::geography
