#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include "geography/directed/directed.hpp"

#include <fmt/core.h>

namespace whowins::testing {
namespace {

Position words_of(const std::string& list, const std::optional<std::string>& start = {},
                  const std::vector<std::string>& played = {}) {
  Options options;
  if (start)
    options.emplace_back("start", *start);
  for (const std::string& word : played)
    options.emplace_back("played", word);
  return {"words", Input::text(list), options};
}

TEST(Aliases, ReductionsAndSearchAgreeWithMinimax) {
  Random random(1);
  search::Engine engine({.threads = 1});
  for (int round = 0; round < 30'000; ++round) {
    const Graph graph = random_graph(random, 7, 16, true);
    Network network = network_of(graph, Uses::Edges);
    for (Vertex vertex = 2; vertex < graph.order; ++vertex)
      if (random.chance(1, 2))
        network.aliases[vertex] = random.below(2U);
    Minimax minimax(graph, Uses::Edges, network.aliases);
    geography::DirectedSolver solver(network);
    for (Vertex start = 0; start < graph.order; ++start) {
      const geography::Decision decision = solver.decide(start, {engine});
      ASSERT_EQ(decision.verdict, minimax.at(start)) << graph << "round " << round;
      if (decision.verdict == Verdict::Win) {
        ASSERT_TRUE(decision.move->from == start || decision.move->from == network.aliases[start]);
        ASSERT_EQ(minimax.of_move(decision.move->from, decision.move->to), Verdict::Win) << graph;
      }
    }
    for (const Edge arc : network.graph.edges)
      ASSERT_EQ(opposite(solver.decide_after(arc, {engine})->verdict),
                minimax.of_move(arc.from, arc.to))
          << graph;
  }
  EXPECT_GT(engine.statistics().nodes, 10'000U);
}

// Most arcs come with their reverse here, which exercises the rules for cancelled round trips.
TEST(RoundTrips, CancelledForAllStartsAtOnceAgreeWithMinimax) {
  Random random(3);
  search::Engine engine({.threads = 1});
  for (int round = 0; round < 5'000; ++round) {
    Graph graph = random_graph(random, 7, 9, true);
    for (EdgeId arc = graph.size(); arc-- > 0;)
      if (random.chance(3, 4))
        graph.edges.push_back(graph.edges[arc].reversed());
    Network network = network_of(graph, Uses::Edges);
    for (Vertex vertex = 1; vertex < graph.order; ++vertex)
      if (random.chance(1, 8))
        network.aliases[vertex] = 0;
    Minimax minimax(graph, Uses::Edges, network.aliases);
    geography::DirectedSolver solver(network);
    // Each arc is asked twice, since the solver cancels for all starts only after a few questions.
    std::vector<Edge> asked = network.graph.edges;
    asked.insert(asked.end(), network.graph.edges.begin(), network.graph.edges.end());
    for (const Edge arc : asked) {
      const geography::Decision after = solver.decide_after(arc, {engine}).value();
      ASSERT_EQ(opposite(after.verdict), minimax.of_move(arc.from, arc.to)) << graph;
      ASSERT_EQ(solver.decide(arc.from, {engine}).verdict, minimax.at(arc.from)) << graph;
      if (after.verdict != Verdict::Win)
        continue;
      Graph rest = graph;
      rest.edges.erase(std::ranges::find(rest.edges, arc));
      ASSERT_EQ(
          Minimax(rest, Uses::Edges, network.aliases).of_move(after.move->from, after.move->to),
          Verdict::Win)
          << graph;
    }
  }
}

struct Alphabet {
  std::vector<std::string> letters;
  std::vector<Vertex> aliases;
  Vertex fatal = no_vertex;
};

void check_random_lists(const Alphabet& alphabet) {
  Random random(2);
  search::Engine engine({.threads = 1});
  const auto size = static_cast<Vertex>(alphabet.letters.size());
  for (int round = 0; round < 500; ++round) {
    std::vector<Edge> words(random.between<std::size_t>(1, 14));
    std::string list;
    std::string filler;
    Graph playable{size, {}, true};
    for (Edge& word : words) {
      word = {random.below(size), random.below(size)};
      filler += alphabet.letters[0];
      list += alphabet.letters[word.from] + filler + alphabet.letters[word.to] + "\n";
      if (word.to != alphabet.fatal)
        playable.edges.push_back(word);
    }
    Minimax minimax(playable, Uses::Edges, alphabet.aliases);
    const auto report = game_from("words", list)->analyse({.moves = true, .explain = true}, engine);
    bool any_wins = false;
    for (std::size_t word = 0; word < words.size(); ++word) {
      const bool wins = minimax.of_move(words[word].from, words[word].to) == Verdict::Win;
      ASSERT_EQ(report.moves->at(word).verdict, wins ? Verdict::Win : Verdict::Lose) << list;
      any_wins = any_wins || wins;
    }
    ASSERT_EQ(game_from("words", list)->analyse({}, engine).verdict,
              any_wins ? Verdict::Win : Verdict::Lose)
        << list;
    const Vertex start = random.below(size);
    ASSERT_EQ(
        game_from("words", list, {{"start", alphabet.letters[start]}})->analyse({}, engine).verdict,
        start == alphabet.fatal ? Verdict::Win : minimax.at(start))
        << list << start;
  }
}

TEST(Words, EveryRuleSetAgreesWithMinimax) {
  check_random_lists({{"a", "b", "c", "d"}, {}});
  check_random_lists({{"а", "б", "й", "и"}, {}});
  check_random_lists({{"か", "が", "し", "ん"}, {}, 3});
  check_random_lists(
      {{"가", "여", "려", "녀", "나", "라"}, {no_vertex, no_vertex, 1, 1, no_vertex, 4}});
}

TEST(Words, SaysWhenALimitLeavesTheWinningWordsIncomplete) {
  Random random(4);
  int cut_short = 0;
  for (int round = 0; round < 100; ++round) {
    std::string list;
    for (int word = 0; word < 40; ++word)
      list += fmt::format("{:c}{}{:c}\n", 'a' + random.below(10), word, 'a' + random.below(10));
    Position position = words_of(list);
    const Report whole = ask(position, {.strategy = true}, {.threads = 1});
    ASSERT_TRUE(whole.complete() && whole.strategy->undecided_words.empty());
    const Report cut =
        ask(position, {.strategy = true}, {.threads = 1, .nodes = whole.statistics.nodes / 2 + 1});
    if (cut.verdict != Verdict::Win || cut.strategy->exists)
      continue;
    const Card& card = *cut.strategy;
    for (const std::string& word : whole.strategy->winning_words)
      ASSERT_EQ(std::ranges::count(card.winning_words, word) +
                    std::ranges::count(card.undecided_words, word),
                1);
    ASSERT_EQ(cut.stop_reason, card.undecided_words.empty() ? StopReason::None : StopReason::Nodes);
    ASSERT_EQ(card.text.back().starts_with("That list may be incomplete"), !cut.complete());
    cut_short += cut.complete() ? 0 : 1;
  }
  EXPECT_GT(cut_short, 10);
}

TEST(Words, AnIllegalChainIsRefusedWithItsReason) {
  const auto refused = [](const std::string& list, const std::vector<std::string>& played) {
    return refusal([&](text::Lines&) { words_of(list, {}, played); }, "");
  };
  EXPECT_EQ(refused("Peru\nUganda\nChad", {"peru", "chad"}),
            "--played: word 2: 'Chad' starts with c, but must start with u");
  EXPECT_EQ(refused("Albania", {"Albania", "ALBANIA"}),
            "--played: word 2: 'Albania' has been said already");
  EXPECT_EQ(refused("みかん\nんじゃめな", {"みかん", "んじゃめな"}),
            "--played: word 2: 'んじゃめな' comes too late: the game ended on ん");
}

} // namespace
} // namespace whowins::testing
