// First proof numbers for undirected edge geography on more than 16 vertices.
#pragma once

#include "geography/logarithm.hpp"
#include "input/graph/graph.hpp"
#include "search/cursor.hpp"

#include <algorithm>

namespace whowins::geography {

/// What is counted of a position in which the player to move has a choice. A *branch* is a move
/// with the forced moves that follow it. After an even branch the same player chooses again.
struct Outlook {
  enum Feature : std::uint8_t {
    One,
    Cycles, ///< Edges less vertices.
    Vertices,
    Flaws, ///< The logarithm of the fewest that any attempt at a kernel had.
    KernelEffort,
    EvenBranches,
    OddBranches,
    ChoicesAfterEven,
    ChoicesAfterOdd,
    MostEvenAfterEven,
    FewestEvenAfterOdd,
    OddEnds, ///< Branches that end on a vertex of odd degree, and so leave a dead end or a path.
    features
  };
  using Weights = std::array<std::array<float, features>, 2>;

  std::array<float, features> of{1};

  /// Larger positions all look alike, so that their numbers stay in range.
  void set_size(std::size_t vertices, std::size_t edges) {
    of[Cycles] = std::min(static_cast<float>(edges) - static_cast<float>(vertices), 80.F) / 8;
    of[Vertices] = std::min(static_cast<float>(vertices), 160.F) / 16;
  }

  void set_kernel_search(std::size_t flaws, std::size_t max_nodes) {
    of[Flaws] = rough_log2(static_cast<float>(flaws));
    of[KernelEffort] = rough_log2(static_cast<float>(max_nodes + 1)) / 2;
  }

  template <class Graph>
  void set_branches(const Graph& graph, Vertex token) {
    constexpr std::uint32_t most_degree = 5;
    if (graph.degree(token) > most_degree) {
      of[OddBranches] = most_degree;
      return;
    }
    std::uint32_t fewest = most_degree;
    for (const Vertex target : graph.neighbours_of(token)) {
      const Branch branch = follow(graph, {token, target}, token);
      const std::uint32_t degree = std::min(graph.degree(branch.last.to), most_degree);
      std::uint32_t even_after = 0;
      if (degree < most_degree)
        for (const Vertex next : graph.neighbours_of(branch.last.to))
          if (next != branch.last.from)
            even_after += follow(graph, {branch.last.to, next}, token).is_even ? 1 : 0;
      ++of[branch.is_even ? EvenBranches : OddBranches];
      of[branch.is_even ? ChoicesAfterEven : ChoicesAfterOdd] += static_cast<float>(degree) - 3;
      of[OddEnds] += static_cast<float>(degree % 2);
      if (branch.is_even)
        of[MostEvenAfterEven] = std::max(of[MostEvenAfterEven], static_cast<float>(even_after));
      else
        fewest = std::min(fewest, even_after);
    }
    of[FewestEvenAfterOdd] = static_cast<float>(fewest % most_degree);
  }

  /// The logarithm of each number is linear in the features.
  ProofNumbers numbers(const Weights& weights) const {
    const auto logarithm = [this](const std::array<float, features>& row) {
      float exponent = 0;
      for (std::size_t feature = 0; feature < features; ++feature)
        exponent += row[feature] * of[feature];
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
    constexpr int most_steps = 16;
    Branch branch{first};
    for (int step = 0; step < most_steps && graph.degree(branch.last.to) == 2 &&
                       !graph.has_loop(branch.last.to) && branch.last.to != token;
         ++step)
      branch = {{branch.last.to, graph.other_neighbour(branch.last.to, branch.last.from)},
                !branch.is_even};
    return branch;
  }
};

/// Fitted by bench/train/tune_outlook.cpp, for the cursor on bit sets and the one on lists.
inline constexpr Outlook::Weights bit_set_weights{
    {{2.00F, 1.62F, -0.10F, -0.30F, 0.01F, -0.58F, 0.36F, 0.61F, 0.34F, 0.05F, -0.39F, -0.16F},
     {2.67F, 1.56F, -0.02F, 0.93F, -0.73F, 1.92F, 0.66F, 0.59F, 0.52F, 0.59F, -0.30F, -0.19F}}};
inline constexpr Outlook::Weights list_weights{
    {{2.46F, 1.14F, -0.15F, -0.14F, -0.33F, -0.34F, 0.20F, 0.52F, -0.01F, 0.03F, -0.71F, -0.44F},
     {1.30F, 0.64F, 0.53F, 0.91F, 0.07F, 1.17F, -0.06F, 0.21F, 0.04F, 0.28F, -0.53F, 0.14F}}};

} // namespace whowins::geography
