#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include "games/geography/rules/trail.hpp"
#include "geography/undirected/matching.hpp"

#include <numeric>

namespace whowins::testing {
namespace {

graph::NamedGraph numbered(const Graph& graph) {
  return {graph, Names::numbered(graph.order, 0)};
}

/// Checks every start, then a position a few moves in, with all its moves.
void check_variant(const Graph& graph, Uses uses, Random& random, search::Engine& engine) {
  Minimax minimax(graph, uses);
  const auto every = game_on(graph, uses)->analyse_starts({.moves = true}, engine);
  for (Vertex start = 0; start < graph.order; ++start) {
    const Answer& answer = every.starts->at(start);
    ASSERT_EQ(answer.verdict, minimax.at(start)) << graph << "from " << start;
    if (answer.verdict == Verdict::Win) {
      ASSERT_EQ(minimax.of_move(start, std::stoi(*answer.move)), Verdict::Win) << graph;
    }
  }

  rules::Trail trail(numbered(graph), uses, 0);
  Graph remaining_graph = graph;
  std::vector<Vertex> played;
  for (int step = random.below(3); step > 0 && !trail.targets().empty(); --step) {
    const Edge move{trail.token(), trail.targets()[random.below(trail.targets().size())]};
    trail.play(played.emplace_back(move.to));
    if (uses == Uses::Vertices)
      std::erase_if(remaining_graph.edges,
                    [&](Edge edge) { return edge.from == move.from || edge.to == move.from; });
    else
      remaining_graph.edges.erase(std::ranges::find_if(remaining_graph.edges, [&](Edge edge) {
        return edge == move || (!graph.directed && edge == move.reversed());
      }));
  }
  Minimax minimax_after(remaining_graph, uses);
  const Vertex token = trail.token();
  const auto report =
      game_on(graph, uses, played)->analyse({.moves = true, .explain = true}, engine);
  ASSERT_EQ(report.verdict, minimax_after.at(token)) << graph;
  ASSERT_EQ(report.line.size() % 2 == 1, minimax_after.at(token) == Verdict::Win) << graph;
  std::size_t row = 0;
  for (Vertex target = 0; target < graph.order; ++target) {
    if (const Verdict expected = minimax_after.of_move(token, target);
        expected != Verdict::Unknown) {
      ASSERT_EQ(report.moves->at(row++).verdict, expected) << graph;
    }
  }
  ASSERT_EQ(row, report.moves->size());
}

void check_all_variants(const Limits& limits, int rounds) {
  Random random(1);
  search::Engine engine(limits, 0);
  for (int round = 0; round < rounds; ++round) {
    for (const bool directed : {false, true}) {
      check_variant(random_graph(random, 8, directed ? 22 : 15, directed), Uses::Edges, random,
                    engine);
      check_variant(random_graph(random, 14, 40, directed), Uses::Vertices, random, engine);
    }
  }
}

TEST(Geography, AllVariantsAgreeWithMinimax) {
  check_all_variants({.threads = 1}, 2000);
}

TEST(Geography, AllVariantsOnThreadsWithATinyTable) {
  check_all_variants({.memory = 256, .threads = 2}, 200);
}

// Sparse graphs have the bridges, forced paths and exits through which starts share work.
TEST(Geography, SparseGraphsAgreeWithMinimax) {
  Random random(5);
  search::Engine engine({.threads = 1});
  for (int round = 0; round < 6000; ++round) {
    Graph graph{random.between<Vertex>(2, 20), {}, round % 3 != 0};
    for (Vertex vertex = 0; vertex < graph.order; ++vertex)
      graph.edges.push_back(
          {vertex, random.chance(1, 2) ? (vertex + 1) % graph.order : random.below(graph.order)});
    for (int more = random.below(5); more > 0; --more)
      graph.edges.push_back({random.below(graph.order), random.below(graph.order)});
    check_variant(graph, round % 3 == 1 ? Uses::Vertices : Uses::Edges, random, engine);
  }
}

TEST(Geography, ACountPlaysAsThatManyEdges) {
  Random random(6);
  search::Engine engine({.threads = 1});
  for (int round = 0; round < 2000; ++round) {
    Graph counted = random_graph(random, 5, 7, round % 2 == 0);
    Graph listed{counted.order, {}, counted.directed};
    for (const Edge edge : counted.edges)
      listed.edges.insert(listed.edges.end(), counted.counts.emplace_back(random.between(1U, 3U)),
                          edge);
    rules::Trail trail(numbered(listed), Uses::Edges, 0);
    std::vector<Vertex> played;
    for (int step = random.below(4); step > 0 && !trail.targets().empty(); --step)
      trail.play(played.emplace_back(trail.targets().front()));
    const auto game = game_on(counted, Uses::Edges, played);
    ASSERT_EQ(game->analyse({}, engine).verdict, Minimax(trail.remaining()).at(trail.token()))
        << listed;
    ASSERT_EQ(game->fingerprint(), game_on(listed, Uses::Edges, played)->fingerprint());
  }
}

TEST(Geography, StartsShareTheVerdictsBehindExits) {
  Random random(5);
  search::Engine engine({.threads = 1});
  for (int round = 0; round < 3000; ++round) {
    Graph chain{0, {}, true};
    while (chain.order < 9) { // Each cycle gets chords, or arcs to earlier cycles.
      const Vertex first = std::exchange(chain.order, chain.order + random.between<Vertex>(1, 4));
      const auto member = [&] { return random.between<Vertex>(first, chain.order - 1); };
      for (Vertex vertex = first; vertex < chain.order; ++vertex)
        chain.edges.push_back({vertex, vertex + 1 < chain.order ? vertex + 1 : first});
      for (int more = random.below(3); more > 0; --more)
        chain.edges.push_back({member(), random.below(chain.order)});
    }
    check_variant(chain, round % 2 == 0 ? Uses::Edges : Uses::Vertices, random, engine);
  }
}

TEST(Geography, PolynomialCasesNeverSearch) {
  Random random(2);
  search::Engine engine;
  for (int round = 0; round < 2000; ++round) {
    Graph bipartite = random_graph(random, 12, 28);
    std::erase_if(bipartite.edges, [](Edge edge) { return (edge.from + edge.to) % 2 == 0; });
    check_variant(bipartite, Uses::Edges, random, engine);
    check_variant(random_graph(random, 16, 26), Uses::Vertices, random, engine);
    Graph acyclic = random_graph(random, 12, 30, true);
    std::erase_if(acyclic.edges, [](Edge edge) { return edge.from >= edge.to; });
    check_variant(acyclic, round % 2 == 0 ? Uses::Edges : Uses::Vertices, random, engine);
  }
  EXPECT_EQ(engine.statistics().nodes, 0U);
}

// A matching is maximum if the Tutte-Berge bound of its barrier is tight.
TEST(Geography, LargeMatchingsAreMaximum) {
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    const Graph graph = random_graph(random, 2000, 3000);
    const geography::Matching matching = geography::maximum_matching(graph);
    std::vector<Vertex> leader(graph.order);
    std::iota(leader.begin(), leader.end(), Vertex{0});
    const auto find = [&](Vertex vertex) {
      while (leader[vertex] != vertex)
        vertex = leader[vertex] = leader[leader[vertex]];
      return vertex;
    };
    const auto barrier = [&](Vertex vertex) {
      return matching.role[vertex] == geography::Matching::Role::Barrier;
    };
    std::vector<bool> paired(graph.order);
    for (const auto [a, b] : graph.edges) {
      if (a != b && matching.mate[a] == b && matching.mate[b] == a)
        paired[a] = paired[b] = true;
      if (!barrier(a) && !barrier(b))
        leader[find(a)] = find(b);
    }
    std::vector<int> odd(graph.order);
    int bound = 0;
    for (Vertex vertex = 0; vertex < graph.order; ++vertex)
      barrier(vertex) ? --bound : odd[find(vertex)] ^= 1;
    EXPECT_EQ(std::ranges::count(paired, false), std::accumulate(odd.begin(), odd.end(), bound));
  }
}

Verdict verdict_from(const Graph& graph, Uses uses, Vertex start) {
  search::Engine engine({.threads = 1});
  return geography::make_solver(graph, uses)->decide(start, {engine}).verdict;
}

TEST(PublishedResults, Grids) {
  for (const auto& [rows, columns] :
       {std::pair(2U, 2U), {3, 7}, {4, 6}, {5, 8}, {14, 19}, {29, 44}}) {
    Graph grid{rows * columns};
    for (Vertex vertex = 0; vertex < grid.order; ++vertex) {
      if (vertex % columns > 0)
        grid.edges.push_back({vertex - 1, vertex});
      if (vertex >= columns)
        grid.edges.push_back({vertex - columns, vertex});
    }
    search::Engine engine;
    const auto report = game_on(grid)->analyse_starts({}, engine);
    const unsigned divisor = std::gcd(rows + 1, columns + 1);
    for (Vertex vertex = 0; vertex < grid.order; ++vertex) {
      const bool lost =
          (vertex / columns + 1) % divisor != 0 && (vertex % columns + 1) % divisor != 0;
      ASSERT_EQ(report.starts->at(vertex).verdict, lost ? Verdict::Lose : Verdict::Win);
    }
  }
}

TEST(PublishedResults, Hypercubes) {
  for (unsigned dimension = 0; dimension <= 10; ++dimension) {
    Graph cube{1U << dimension};
    for (Vertex vertex = 0; vertex < cube.order; ++vertex)
      for (Vertex bit = 1; bit < cube.order; bit *= 2)
        if ((vertex & bit) == 0)
          cube.edges.push_back({vertex, vertex | bit});
    EXPECT_EQ(verdict_from(cube, Uses::Edges, 0),
              dimension % 2 == 0 ? Verdict::Lose : Verdict::Win);
  }
}

TEST(PublishedResults, DirectedToriOfWidthFour) {
  for (Vertex length = 2; length <= 24; ++length) {
    Graph torus{4 * length, {}, true};
    for (Vertex vertex = 0; vertex < torus.order; ++vertex)
      torus.edges.insert(torus.edges.end(), {{vertex, vertex / 4 * 4 + (vertex + 1) % 4},
                                             {vertex, (vertex + 4) % torus.order}});
    EXPECT_EQ(verdict_from(torus, Uses::Vertices, 0),
              length % 12 == 11 ? Verdict::Lose : Verdict::Win)
        << length;
  }
}

/// Solves the token game by value iteration: the game is a draw after `moves` moves, for each
/// horizon in turn. The first horizon that decides a vertex is the length of its game.
std::vector<Result> token_game_by_horizon(const Graph& graph) {
  std::vector<Result> results(graph.order, {Verdict::Draw});
  for (std::uint64_t moves = 0; moves <= graph.order; ++moves) {
    const std::vector<Result> before = results;
    for (Vertex vertex = 0; vertex < graph.order; ++vertex) {
      Verdict verdict = Verdict::Lose;
      for (const auto [from, to] : graph.edges)
        if (from == vertex && verdict != Verdict::Win && before[to].verdict != Verdict::Win)
          verdict = opposite(*before[to].verdict);
      if (before[vertex].verdict == Verdict::Draw && verdict != Verdict::Draw)
        results[vertex] = {verdict, moves};
    }
  }
  return results;
}

TEST(Token, AgreesWithAGrowingHorizon) {
  Random random(4);
  for (int round = 0; round < 3000; ++round) {
    const Graph graph = random_graph(random, 12, 20, true);
    const auto expected = token_game_by_horizon(graph);
    search::Engine engine;
    const auto report =
        game_on(graph, Uses::Edges, {}, games::token_game)->analyse_starts({}, engine);
    for (Vertex vertex = 0; vertex < graph.order; ++vertex) {
      const Answer& answer = report.starts->at(vertex);
      ASSERT_EQ(answer.verdict, expected[vertex].verdict) << graph;
      ASSERT_EQ(answer.value, expected[vertex].value) << graph;
      ASSERT_EQ(answer.move.has_value(), answer.value != 0U);
      if (!answer.move)
        continue;
      const Edge move{vertex, static_cast<Vertex>(std::stoi(*answer.move))};
      ASSERT_NE(std::ranges::find(graph.edges, move), graph.edges.end());
      ASSERT_EQ(opposite(*expected[move.to].verdict), answer.verdict);
      ASSERT_EQ(expected[move.to].value.value_or(0) + 1, answer.value.value_or(1));
    }
  }
}

} // namespace
} // namespace whowins::testing
