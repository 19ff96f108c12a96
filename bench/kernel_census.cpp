// Counts how often the kernel rule, and four relaxations of it, are right that a position is lost.
// It tries every start and every placement of loops in each graph on standard input. Each
// relaxation is wrong for some positions.
// Usage: nauty-geng -c 7 | kernel_census
#include "geography/undirected/bit_sets/undirected_cursor.hpp"
#include "geography/undirected/small/near_kernels.hpp"
#include "input/graph/reader.hpp"

#include <iostream>

namespace {

using namespace whowins;
using geography::SmallGraph;
using geography::SmallSet;

/// Each rule says that the vertices of some sets are lost.
enum CandidateRule : std::uint8_t {
  Kernel,
  OddAreLooped,
  EvenInside,
  EvenLoops,
  OneFlaw,
  rule_count
};
constexpr std::array rule_names{"the kernel rule", "each odd vertex has a loop",
                                "members may have an even number of edges inside",
                                "an even number of members may have loops",
                                "one odd vertex without a loop, away from the token"};

std::array<SmallSet, rule_count> claimed_lost(const SmallGraph& graph, Vertex order) {
  std::array<SmallSet, rule_count> claimed{};
  for (unsigned bits = 1; bits < 1U << order; ++bits) {
    const auto set = std::bit_cast<SmallSet>(static_cast<std::uint16_t>(bits));
    SmallSet odd;
    SmallSet around;
    for (const Vertex member : set) {
      odd ^= graph.neighbours[member];
      around |= graph.neighbours[member];
    }
    const bool is_independent = (set & around).empty();
    const unsigned loops = (set & graph.looped).size();
    const SmallSet flaws = odd - (graph.looped - set);
    if (is_independent && loops == 0 && flaws.size() == 1 && odd == flaws)
      claimed[OneFlaw] |= set - graph.neighbours[flaws.first()];
    if (!flaws.empty())
      continue;
    bool are_components_looped = true;
    for (const Vertex vertex : odd)
      are_components_looped = are_components_looped &&
                              (graph.reach(vertex, graph.present - set) - graph.looped).empty();
    const std::array holds{is_independent && loops == 0 && are_components_looped,
                           is_independent && loops == 0, loops == 0 && are_components_looped,
                           is_independent && loops % 2 == 0 && are_components_looped};
    for (std::size_t rule = 0; rule < holds.size(); ++rule)
      claimed[rule] |= holds[rule] ? set : SmallSet();
  }
  return claimed;
}

bool every_move_meets_a_kernel(const SmallGraph& position) {
  bool is_met = true;
  for (const Vertex target : position.moves()) {
    SmallGraph next = position;
    next.play(target);
    is_met = is_met && geography::NearKernels(next).verdict() == Verdict::Win;
  }
  return is_met;
}

struct Census {
  std::uint64_t positions = 0;
  std::uint64_t lost = 0;
  std::uint64_t one_round_from_a_kernel = 0;
  std::array<std::uint64_t, rule_count> right{};
  std::array<std::uint64_t, rule_count> wrong{};
  search::Engine engine{{.threads = 1}};

  void add(SmallGraph position, Vertex order) {
    const std::array claimed = claimed_lost(position, order);
    for (position.token = 0; position.token < order; ++position.token, ++positions) {
      const bool is_lost =
          engine.solve(geography::UndirectedCursor(position)).verdict == Verdict::Lose;
      const bool has_kernel = claimed[Kernel].has(position.token);
      lost += is_lost ? 1 : 0;
      one_round_from_a_kernel +=
          is_lost && !has_kernel && every_move_meets_a_kernel(position) ? 1 : 0;
      for (std::size_t rule = 0; rule < rule_count; ++rule)
        if (claimed[rule].has(position.token) && (rule == Kernel || !has_kernel))
          ++(is_lost ? right : wrong)[rule];
    }
  }
};

} // namespace

int main() {
  text::Lines lines(text::Source::open("-"));
  graph::Reader reader(lines, {graph::Format::Graph6});
  Census census;
  while (const auto line = reader.next()) {
    const Graph graph = reader.decode(*line).graph;
    SmallGraph position(graph, 0);
    for (unsigned loops = 0; loops < 1U << graph.order; ++loops) {
      position.looped = std::bit_cast<SmallSet>(static_cast<std::uint16_t>(loops));
      census.add(position, graph.order);
    }
  }
  std::cout << census.positions << " positions, " << census.lost << " lost, "
            << census.one_round_from_a_kernel << " of them one round from a kernel\n";
  for (std::size_t rule = 0; rule < rule_count; ++rule)
    std::cout << rule_names[rule] << ": " << census.right[rule] << " right, " << census.wrong[rule]
              << " wrong\n";
}
