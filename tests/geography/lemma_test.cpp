#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include "check/replay.hpp"
#include "geography/directed/directed.hpp"
#include "geography/directed/lemmas/prover.hpp"
#include "geography/directed/lemmas/search.hpp"
#include "geography/stored.hpp"
#include "search/checkpoint/archive.hpp"

#include <numeric>

namespace whowins::geography::lemmas {
namespace {

using namespace whowins::testing;

constexpr std::array both_orders{Order::DepthFirst, Order::ProofNumbers};

/// A game on `order` vertices whose aliases are fixed, so that many games can share a store.
Snapshot random_game(Random& random, Vertex order, int arcs, std::uint32_t max_copies,
                     bool with_aliases) {
  Snapshot game{{order, {}, true}, Uses::Edges, random.below(order)};
  for (int tries = 0; tries < arcs; ++tries)
    if (const Edge arc{random.below(order), random.below(order)};
        std::ranges::count(game.graph.edges, arc) == 0)
      game.graph.add(arc, random.between<std::uint32_t>(1, max_copies));
  if (with_aliases)
    game.aliases = {{2, 0}, {3, 0}, {4, 1}};
  return game;
}

Network network_with_aliases(const Snapshot& game) {
  Network network{game.graph, std::vector(game.graph.order, no_vertex)};
  for (const Edge alias : game.aliases)
    network.aliases[alias.from] = alias.to;
  return network;
}

Minimax minimax_of(const Snapshot& game) {
  Graph listed{game.graph.order, {}, true};
  for (EdgeId arc = 0; arc < game.graph.edges.size(); ++arc)
    listed.edges.insert(listed.edges.end(), game.graph.count(arc), game.graph.edges[arc]);
  return Minimax(listed, Uses::Edges, network_with_aliases(game).aliases);
}

/// Returns the verdict and the text of its proof.
std::pair<Verdict, std::string> solve_and_prove(const Snapshot& game, Order order,
                                                search::Engine& engine) {
  Store& store = Store::admitting(game, engine);
  const LabelledPosition root(store.arc_set(), game);
  const Verdict verdict = solve(root, order, store, engine, search::unlimited_nodes).verdict;
  proof::Script script("");
  prove(root, verdict, order, store, engine, script);
  return {verdict, script.text()};
}

/// Returns the checker's error message, or an empty string if it accepts the steps.
std::string checker_error(const Snapshot& game, Verdict claim, std::string steps) {
  checker::Arena arena(network_with_aliases(game), game.token);
  text::Lines lines = lines_of(std::move(steps));
  checker::ProofText proof(lines);
  try {
    checker::replay(arena, claim == Verdict::Win, proof);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

// Each engine sees several games, so lemmas of one are offered to the next, across generations.
TEST(Lemmas, VerdictsAndProofsAgreeWithMinimax) {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    search::Engine engine({.threads = round % 4 == 0 ? 3U : 1U}, 0);
    for (int games = 0; games < 6; ++games) {
      const Snapshot game = random_game(random, 5, 3 + 2 * games, 2, round % 3 == 0);
      const auto [verdict, steps] = solve_and_prove(game, both_orders[games % 2], engine);
      ASSERT_EQ(verdict, minimax_of(game).at(game.token)) << game.graph << round;
      ASSERT_EQ(checker_error(game, verdict, steps), "") << game.graph << steps;
      ASSERT_NE(checker_error(game, opposite(verdict), steps), "");
    }
  }
}

TEST(Lemmas, HoldThroughoutTheirRanges) {
  Random random(2);
  std::size_t tried = 0;
  for (int round = 0; round < 400; ++round) {
    search::Engine engine({.threads = 1});
    const Snapshot game = random_game(random, 5, 10, 3, round % 2 == 0);
    solve_and_prove(game, both_orders[round / 2 % 2], engine);
    const ArcSet& set = Store::of(engine)->arc_set();
    Store::of(engine)->for_each([&](Vertex token, const Lemma& lemma) {
      Snapshot other{{5, {}, true}, Uses::Edges, set.vertices()[token].name, game.aliases};
      std::vector<std::uint32_t> counts(set.arcs().size());
      for (std::uint32_t& count : counts)
        count = random.below(3U);
      for (const CountRange range : lemma.ranges)
        counts[range.arc] = std::min<std::uint32_t>(range.least + random.below(2U), range.most);
      for (ArcId arc = 0; arc < counts.size(); ++arc)
        if (counts[arc] > 0)
          other.graph.add(set.arcs()[arc].names, counts[arc]);
      if (std::accumulate(counts.begin(), counts.end(), 0U) <= 16) {
        ++tried;
        EXPECT_EQ(lemma.verdict(), minimax_of(other).at(other.token)) << game.graph;
      }
    });
  }
  EXPECT_GT(tried, 1000U);
}

TEST(Lemmas, NoMutantProvesAFalseClaim) {
  Random random(3);
  int false_claims = 0;
  for (int round = 0; round < 1500; ++round) {
    search::Engine engine({.threads = 1});
    const Snapshot game = random_game(random, 5, 9, 2, round % 2 == 0);
    const auto [verdict, steps] = solve_and_prove(game, Order::DepthFirst, engine);
    // A bug in the rules would most likely accept the proof for a game that differs by one copy and
    // has the other verdict.
    for (EdgeId arc = 0; arc < game.graph.edges.size(); ++arc) {
      Snapshot other = game;
      other.graph.counts.resize(other.graph.edges.size(), 1);
      other.graph.counts[arc] += other.graph.counts[arc] > 1 && random.chance(1, 2) ? -1 : 1;
      if (minimax_of(other).at(other.token) == verdict)
        continue;
      ++false_claims;
      ASSERT_NE(checker_error(other, verdict, steps), "") << other.graph << steps;
      for (int mutants = 0; mutants < 20; ++mutants) {
        std::string mutant = steps;
        for (int changes = 0; changes < 1 + mutants % 3; ++changes)
          if (const auto place = mutant.find_first_of("0123456789", random.below(mutant.size()));
              place != std::string::npos)
            mutant[place] = static_cast<char>('0' + random.below(5));
        ASSERT_NE(checker_error(other, verdict, mutant), "") << other.graph << mutant;
      }
    }
  }
  EXPECT_GT(false_claims, 500);
}

TEST(Lemmas, TheCheckerNamesEachFault) {
  // With two copies of the arc 0 -> 1 and one of 1 -> 0, the first player wins.
  const Snapshot game{{3, {{0, 1}, {1, 0}}, true, {2, 1}}, Uses::Edges, 0};
  const std::string start = "ranges\nlost 1 0\nwon 0 0 1 1\n";
  EXPECT_EQ(checker_error(game, Verdict::Win, start + "lost 1 1\nwon 0 0 1 1\ncovered"), "");
  const std::vector<std::pair<std::string, std::string>> faults{
      {"covered", "outside the ranges"},
      {"covered 1", "expected nothing after"},
      {"lost 1 1\ncovered", "the last lemma is about another"},
      {"done", "expected 'won', 'lost' or 'covered'"},
      {"lost", "expected a vertex"},
      {"lost 3", "expected a vertex"},
      {"lost 1", "has no answer"},
      {"lost 1 1 1", "more answers"},
      {"lost 1 3", "no such earlier lemma"},
      {"won 0 0 1 0", "no such earlier lemma"},
      {"lost 1 2", "the premise is about another"},
      {"lost 0 2", "the premise is about another"},
      {"won 0 1 0 1", "not legal"},
      {"won 0 0 2 1", "not legal"},
      {"won 0 9 1 1", "not legal"},
      {"won 0 0 1", "expected 4 numbers"},
      {"", "cut short"}};
  for (const auto& [steps, cause] : faults)
    EXPECT_NE(checker_error(game, Verdict::Win, start + steps).find(cause), std::string::npos)
        << steps;
  Snapshot undirected = game;
  undirected.graph.directed = false;
  EXPECT_NE(checker_error(undirected, Verdict::Win, start).find("for directed edge"),
            std::string::npos);
}

/// A game too large for minimax, so that only the proof checker can confirm its verdict.
Snapshot long_game(Random& random) {
  Snapshot game{{14, {}, true}, Uses::Edges, 0};
  for (Vertex one = 0; one < game.graph.order; ++one)
    for (Vertex other = 0; other < one; ++other)
      if (random.chance(3, 5))
        game.graph.add(random.chance(1, 2) ? Edge{one, other} : Edge{other, one},
                       random.between<std::uint32_t>(1, 3));
  return game;
}

TEST(Lemmas, ForgettingAndThreadsChangeNoVerdict) {
  Random random(4);
  int large_games = 0;
  for (int round = 0; round < 200 && large_games < 4; ++round) {
    const Snapshot game = long_game(random);
    const Order order = both_orders[round % 4 / 3];
    search::Engine roomy({.threads = 1});
    Store& store = Store::admitting(game, roomy);
    const Verdict verdict =
        solve(LabelledPosition(store.arc_set(), game), order, store, roomy, 30'000).verdict;
    if (verdict == Verdict::Unknown || store.bytes() < 3U << 20U)
      continue;
    ++large_games;
    search::Engine small({.memory = 1U << 20U, .threads = 2});
    const auto [again, steps] = solve_and_prove(game, order, small);
    EXPECT_EQ(again, verdict);
    EXPECT_EQ(checker_error(game, verdict, steps), "");
    EXPECT_LT(Store::of(small)->bytes(), 5U << 19U);
  }
  EXPECT_EQ(large_games, 4);
}

TEST(Lemmas, SaveMostNodesWhereArcsHaveManyCopies) {
  Random random(6);
  search::Engine with_lemmas({.threads = 1});
  search::Engine with_table({.threads = 1});
  while (with_table.nodes() < 100'000) {
    const Snapshot game = random_game(random, 8, 30, 8, false);
    const auto root = geography::restore(game);
    const Verdict verdict = root ? with_table.solve(*root, 50'000).verdict : Verdict::Unknown;
    with_lemmas.trim(0);
    if (verdict != Verdict::Unknown) {
      ASSERT_EQ(geography::make_solver(game.graph, Uses::Edges)
                    ->decide(game.token, {with_lemmas})
                    .verdict,
                verdict);
    }
  }
  EXPECT_LT(2 * with_lemmas.nodes(), with_table.nodes());
}

TEST(Lemmas, SurviveInACheckpoint) {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    search::Engine first({.threads = 1});
    const Snapshot game = random_game(random, 6, 14, 3, round % 2 == 0);
    solve_and_prove(random_game(random, 6, 6, 3, round % 2 == 0), Order::DepthFirst, first);
    const Verdict verdict = solve_and_prove(game, Order::DepthFirst, first).first;
    std::string text;
    checkpoint::write(
        std::string(checkpoint::first_line) + '\n',
        [&](const auto& line) { Store::of(first)->write(SIZE_MAX, 1, line); },
        [&](std::string_view piece) { text += piece; });

    text::Lines lines = lines_of(text);
    search::Engine second({.threads = 1});
    checkpoint::LineReader reader(lines);
    second.set_cache(geography::read_part(reader).cache);
    Store& store = Store::admitting(game, second);
    ASSERT_EQ(
        solve(LabelledPosition(store.arc_set(), game), Order::DepthFirst, store, second, 0).verdict,
        verdict);
  }
}

TEST(Lemmas, ALineTooLongForABoundGoesToTheTable) {
  for (const std::uint32_t copies : {1020U, 1021U, 1022U, 1023U, 3000U, 3001U}) {
    const Graph cycle{3, {{0, 1}, {1, 2}, {2, 0}}, true, {copies, copies, copies}};
    search::Engine engine({.threads = 1});
    EXPECT_EQ(geography::make_solver(cycle, Uses::Edges)->decide(0, {engine}).verdict,
              copies % 2 == 1 ? Verdict::Win : Verdict::Lose);
  }
}

} // namespace
} // namespace whowins::geography::lemmas
