#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include "geography/undirected/bit_sets/undirected_cursor.hpp"
#include "geography/undirected/bridges.hpp"
#include "geography/undirected/lists/list_cursor.hpp"
#include "geography/undirected/small/expand.hpp"
#include "geography/undirected/small/near_kernels.hpp"
#include "geography/undirected/undirected_edge.hpp"

#include <map>
#include <numeric>

namespace whowins::testing {
namespace {

using geography::BitGraph;

template <unsigned Capacity>
Verdict minimax_of(const BitGraph<Capacity>& position) {
  Graph graph{Capacity};
  for (const Vertex a : position.present) {
    if (position.looped.has(a))
      graph.edges.push_back({a, a});
    for (const Vertex b : position.neighbours[a])
      if (a < b)
        graph.edges.push_back({a, b});
  }
  return Minimax(graph).at(position.token);
}

TEST(UndirectedEdge, EveryVertexOfAKernelIsLost) {
  Random random(1);
  int kernels = 0;
  int with_looped_components = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Graph graph = random_graph(random, 7, 14);
    const BitGraph<16> position(graph, 0);
    const geography::KernelSearch search(position, 1000);
    if (!search.kernel())
      continue;
    ++kernels;
    Minimax oracle(graph);
    BitGraph<16>::Set odd;
    for (const Vertex member : *search.kernel()) {
      ASSERT_EQ(oracle.at(member), Verdict::Lose) << graph;
      odd ^= position.neighbours[member];
    }
    with_looped_components += odd.empty() ? 0 : 1;
  }
  EXPECT_GT(kernels, 3000);
  EXPECT_GT(with_looped_components, 500);
}

TEST(UndirectedEdge, NearKernelsAgreeWithMinimax) {
  Random random(11);
  std::map<Verdict, int> verdicts;
  int won_vertices = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Graph graph = random_graph(random, 8, 17);
    const BitGraph<16> position(graph, 0);
    const geography::NearKernels near(position);
    const auto after = [&](Vertex target) {
      BitGraph<16> next = position;
      next.play(target);
      return minimax_of(next);
    };
    ++verdicts[near.verdict()];
    if (near.verdict() == Verdict::Lose) {
      ASSERT_EQ(minimax_of(position), Verdict::Lose) << graph;
    } else if (near.verdict() == Verdict::Win) {
      ASSERT_TRUE(position.moves().has(near.winning_move())) << graph;
      ASSERT_EQ(after(near.winning_move()), Verdict::Lose) << graph;
    } else {
      ASSERT_FALSE(geography::KernelSearch(position, 10'000).kernel()) << graph;
      for (const Vertex target : position.moves() & near.won()) {
        ASSERT_EQ(after(target), Verdict::Win) << graph;
        ++won_vertices;
      }
    }
  }
  EXPECT_GT(verdicts[Verdict::Lose], 1000);
  EXPECT_GT(verdicts[Verdict::Win], 1000);
  EXPECT_GT(won_vertices, 200);
}

TEST(UndirectedEdge, CancellingAndDeadEndsKeepTheVerdict) {
  Random random(2);
  for (int round = 0; round < 20'000; ++round) {
    const Graph graph = random_graph(random, 10, 14);
    BitGraph<16> position(graph, 0);
    position.reduce();
    ASSERT_EQ(minimax_of(position), Minimax(graph).at(0)) << graph;
  }
}

TEST(UndirectedEdge, MovesToTwinsAreEqual) {
  Random random(3);
  int twins = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Graph graph = random_graph(random, 5, 12);
    const BitGraph<16> position(graph, 0);
    if (position.neighbours[0].has(1) && position.twins(1, 2)) {
      ++twins;
      ASSERT_EQ(Minimax(graph).of_move(0, 1), Minimax(graph).of_move(0, 2)) << graph;
    }
  }
  EXPECT_GT(twins, 200);
}

TEST(UndirectedEdge, CuttingBridgesKeepsTheVerdict) {
  Random random(4);
  int crossings = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Graph graph = random_graph(random, 12, 16);
    geography::LiveGraph live(graph);
    const auto crossing =
        geography::cut_bridges(live, 0, [&](Edge, const geography::Subgraph& far_side) {
          return random.chance(1, 5) ? Verdict::Unknown : Minimax(far_side.graph).at(0);
        });
    crossings += crossing ? 1 : 0;
    if (crossing)
      ASSERT_EQ(Minimax(graph).of_move(0, *crossing), Verdict::Win) << graph;
    else
      ASSERT_EQ(Minimax(live.subgraph_from(0).graph).at(0), Minimax(graph).at(0)) << graph;
  }
  EXPECT_GT(crossings, 1000);
}

TEST(UndirectedEdge, EqualKeysHaveEqualVerdictsAndRenamingMostlyKeepsTheKey) {
  Random random(5);
  std::map<std::pair<std::uint64_t, std::uint64_t>, Verdict> seen;
  int kept = 0;
  constexpr int rounds = 10'000;
  for (int round = 0; round < rounds; ++round) {
    Graph graph = random_graph(random, 7, 14);
    const Key key = geography::UndirectedCursor(BitGraph<16>(graph, 0)).key();
    const Verdict verdict = Minimax(graph).at(0);
    ASSERT_EQ(seen.try_emplace({key.low, key.high}, verdict).first->second, verdict) << graph;
    for (Edge& edge : graph.edges)
      edge = {graph.order - 1 - edge.from, graph.order - 1 - edge.to};
    kept += geography::UndirectedCursor(BitGraph<16>(graph, graph.order - 1)).key() == key ? 1 : 0;
  }
  EXPECT_GT(kept, rounds * 95 / 100);
}

TEST(UndirectedEdge, EveryRepresentationAgreesWithMinimax) {
  Random random(6);
  search::Engine engine({.threads = 1});
  for (int round = 0; round < 3000; ++round) {
    Graph graph = random_graph(random, 9, 20);
    const Verdict expected = Minimax(graph).at(0);
    const auto decision = geography::UndirectedEdgeSolver(graph).decide(0, {engine});
    ASSERT_EQ(decision.verdict, expected) << graph;
    if (expected == Verdict::Win) {
      ASSERT_EQ(Minimax(graph).of_move(0, decision.move->to), Verdict::Win) << graph;
    }
    geography::UndirectedCursor medium(BitGraph<64>(graph, 0));
    ASSERT_EQ(engine.solve(medium).verdict, expected) << graph;
    ASSERT_EQ(engine.solve(geography::ListCursor(medium.snapshot().graph, 0)).verdict, expected)
        << graph;
  }
}

TEST(UndirectedEdge, TheKernelSearchOnListsFindsAKernelExactlyIfThereIsOne) {
  Random random(12);
  geography::ListKernelSearch search;
  int kernels = 0;
  for (int round = 0; round < 20'000; ++round) {
    const BitGraph<16> position(random_graph(random, 9, 18), 0);
    const Graph graph = geography::UndirectedCursor(position).snapshot().graph;
    const geography::ListGraph lists(graph);
    const bool exists = geography::KernelSearch(position, 10'000).kernel().has_value();
    ASSERT_TRUE(exists || !search.find(lists, 0, random.below(60))) << graph;
    ASSERT_EQ(search.find(lists, 0, 1'000'000), exists) << graph;
    Minimax oracle(graph);
    for (const Vertex member : search.kernel())
      ASSERT_EQ(oracle.at(member), Verdict::Lose) << graph;
    kernels += exists ? 1 : 0;
  }
  EXPECT_GT(kernels, 2000);
}

TEST(UndirectedEdge, VeryLongGames) {
  search::Engine engine({.threads = 1});
  for (const Vertex length : {200'001U, 200'002U}) {
    Graph graph{length};
    for (Vertex vertex = 1; vertex < length; ++vertex)
      graph.edges.push_back({vertex - 1, vertex});
    for (int shape = 0; shape < 2; ++shape) { // A path, then a cycle: every edge gets played.
      EXPECT_EQ(geography::UndirectedEdgeSolver(graph).decide(0, {engine}).verdict,
                graph.edges.size() % 2 == 1 ? Verdict::Win : Verdict::Lose);
      graph.edges.push_back({length - 1, 0});
    }
  }
}

TEST(SmallGraphs, HaveTheSameChildrenAtEveryVectorWidth) {
  Random random(9);
  std::size_t compared = 0;
  for (int round = 0; round < 2000; ++round) {
    Graph graph{random.between<Vertex>(6, 16)};
    for (Vertex a = 0; a < graph.order; ++a)
      for (Vertex b = a; b < graph.order; ++b)
        if (random.chance(2, 3))
          graph.edges.push_back({a, b});
    geography::SmallGraph position(graph, 0);
    position.reduce();
    std::vector<Child> wide;
    std::vector<Child> narrow;
    geography::expand_small(position, wide, geography::Width::Wide);
    geography::expand_small(position, narrow, geography::Width::Narrow);
    const auto facts = [](const Child& child) {
      return std::tuple(child.key, child.move, child.numbers.proof, child.numbers.disproof);
    };
    ASSERT_TRUE(std::ranges::equal(wide, narrow, {}, facts, facts)) << graph;
    compared += wide.size();
  }
  EXPECT_GT(compared, 5000U);
}

} // namespace
} // namespace whowins::testing
