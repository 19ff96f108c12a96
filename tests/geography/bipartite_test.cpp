#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include "geography/solver.hpp"
#include "geography/undirected/bipartite/selected_inverse.hpp"

namespace whowins::testing {
namespace {

using geography::Grounds;

/// Each edge joins an even vertex to an odd one, at most `reach` pairs away. A small reach gives a
/// band matrix that spans many 64-bit blocks. Parallel edges cancel, and the rank is seldom full.
Graph random_bipartite(Random& random, Vertex evens, Vertex odds, std::size_t edges, Vertex reach) {
  Graph graph{2 * std::max(evens, odds)};
  while (graph.edges.size() < edges) {
    const Vertex from = random.below(evens);
    graph.edges.push_back({2 * from, 2 * ((from + random.below(reach)) % odds) + 1});
  }
  return graph;
}

TEST(Bipartite, MovesOfAllStartsWinByMinimax) {
  Random random(1);
  search::Engine engine;
  for (int round = 0; round < 3000; ++round) {
    const auto evens = random.between<Vertex>(1, 8);
    const auto odds = random.between<Vertex>(1, 8);
    const Graph graph = random_bipartite(random, evens, odds, random.below(21), odds);
    const auto solver = geography::make_solver(graph, Uses::Edges);
    Minimax oracle(graph);
    for (Vertex start = 0; start < graph.order; ++start) {
      const auto decision = solver->decide(start, {engine, 0, Grounds::Move});
      ASSERT_EQ(decision.verdict, oracle.at(start)) << graph << "from " << start;
      if (decision.verdict == Verdict::Win) {
        ASSERT_EQ(oracle.of_move(start, decision.move.value().to), Verdict::Win) << graph;
      }
    }
  }
}

TEST(Bipartite, MovesOfAllStartsWinByTheirOwnSystems) {
  Random random(2);
  search::Engine engine;
  int won = 0;
  int lost = 0;
  for (int round = 0; round < 18; ++round) {
    const auto evens = random.between<Vertex>(60, 260);
    const Vertex odds = evens + (round % 3 == 0 ? random.below(40) : 0);
    const std::size_t edges = std::size_t{evens} * random.between(2U, 9U);
    const Graph graph = random_bipartite(random, evens, odds, edges, round % 2 == 0 ? odds : 9);
    const auto solver = geography::make_solver(graph, Uses::Edges);
    for (Vertex start = 0; start < graph.order; ++start) {
      const auto decision = solver->decide(start, {engine, 0, Grounds::Move});
      ++(decision.verdict == Verdict::Win ? won : lost);
      if (decision.verdict == Verdict::Win) {
        const auto after = solver->decide_after(decision.move.value(), {engine});
        ASSERT_EQ(after.value().verdict, Verdict::Lose) << graph << "from " << start;
      }
    }
  }
  EXPECT_GT(std::min(won, lost), 500);
}

TEST(Bipartite, InversionKeepsToTheMemory) {
  constexpr std::uint32_t order = 6000;
  Random random(3);
  std::vector<geography::SparseBits> rows;
  while (rows.size() < order) {
    std::vector<std::uint32_t> columns(20);
    for (std::uint32_t& column : columns)
      column = random.below(order);
    rows.push_back(geography::sparse_bits(columns));
  }
  search::Engine without_memory({.memory = 1});
  EXPECT_FALSE(geography::select_from_inverse(rows, order, without_memory));
}

} // namespace
} // namespace whowins::testing
