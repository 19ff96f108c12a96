// Proofs from the solver must pass the checker, and no altered proof may establish a false claim.
#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include "base/text/strings.hpp"
#include "check/check.hpp"
#include "games/dance/dance.hpp"
#include "games/dance/random_battle.hpp"

#include <fmt/core.h>

#include <map>
#include <sstream>

namespace whowins::testing {
namespace {

/// An input, its true result, and the solver's proof of it in three pieces.
struct Certified {
  std::string input;
  std::string truth;
  std::string heading;
  std::string fingerprint;
  std::string steps;

  /// Checks the steps against a claim. Returns the verified result, or the reason for rejection.
  std::string check(const std::string& claim) const {
    text::Lines file = lines_of(input);
    text::Lines proof = lines_of(fmt::format("whowins-proof 3\n{}input {}\nclaim {}\n{}", heading,
                                             fingerprint, claim, steps));
    try {
      return checker::verify(file, proof, checker::all_rules).result;
    } catch (const InputError& error) {
      return error.what();
    }
  }
};

template <class Prove>
std::string steps_of(Prove prove) {
  proof::Script script;
  prove(script);
  script.step("end");
  const std::string text = script.text();
  return text.substr(text.find('\n') + 1);
}

Certified certify(games::Playable& match, std::string input, Verdict truth, std::string heading,
                  const Limits& limits) {
  search::Engine session(limits, 0);
  match.analyse({}, session);
  return {std::move(input), std::string(to_string(truth)), std::move(heading), match.fingerprint(),
          steps_of([&](proof::Script& script) { match.prove(session, script); })};
}

std::string dot_of(const Graph& graph) {
  std::string text = graph.directed ? "digraph {" : "graph {";
  for (Vertex vertex = 0; vertex < graph.order; ++vertex)
    text += fmt::format("{};", vertex);
  for (const Edge edge : graph.edges)
    text += fmt::format("{}{}{};", edge.from, graph.directed ? "->" : "--", edge.to);
  return text + "}";
}

Certified certify_geography(const Graph& graph, Uses uses, Verdict truth, const Limits& limits) {
  return certify(*game_on(graph, uses), dot_of(graph), truth,
                 uses == Uses::Edges ? "game geography\nstart 0\n"
                                     : "game geography\nvertex\nstart 0\n",
                 limits);
}

Certified certify_dance(const rules::Battle& battle, Verdict truth, const Limits& limits) {
  std::string input = fmt::format("{} {}\n", battle.move_count(), battle.turns().size());
  for (const Edge turn : battle.turns())
    input += fmt::format("{} {}\n", turn.from, turn.to);
  games::Dance match(battle);
  return certify(match, input, truth, "game dance\n", limits);
}

Certified random_words(Random& random, const Limits& limits) {
  const std::vector<std::string> letters{"가", "여", "려", "녀", "나", "라"};
  Graph graph{6, std::vector<Edge>(random.between<std::size_t>(1, 18)), true};
  std::string list;
  std::string filler;
  for (Edge& word : graph.edges) {
    word = {random.below(6U), random.below(6U)};
    list += letters[word.from] + (filler += "가") + letters[word.to] + "\n";
  }
  Minimax oracle(graph, Uses::Edges, {no_vertex, no_vertex, 1, 1, no_vertex, 4});
  const Vertex start = random.below(8U);
  const bool free = start >= 6;
  const bool wins =
      free ? std::ranges::any_of(
                 graph.edges,
                 [&](Edge word) { return oracle.of_move(word.from, word.to) == Verdict::Win; })
           : oracle.at(start) == Verdict::Win;
  const auto playable =
      game_from("words", list, free ? Options() : Options{{"start", letters[start]}});
  return certify(*playable, list, wins ? Verdict::Win : Verdict::Lose,
                 free ? "game words\n" : "game words\nstart " + letters[start] + "\n", limits);
}

// Takes the solver's own result as the truth. The games that use this (token, devu and z-cut) are
// compared with naive solvers in their own tests.
Certified as_solved(const std::string& game, const std::string& input,
                    const std::string& options = "") {
  Position position(game, Input::text(input));
  const auto playable = game_from(game, input);
  search::Engine session;
  return {input, ask(position).text(), "game " + game + '\n' + options, playable->fingerprint(),
          steps_of([&](auto& script) { playable->prove(session, script); })};
}

Certified random_token(Random& random) {
  return as_solved("token", dot_of(random_graph(random, 8, 12, random.chance(3, 4))), "start 0\n");
}

Certified random_devu(Random& random) {
  const int size = random.between(1, 8);
  std::string input = "{";
  for (int location = 0; location < size; ++location)
    input += fmt::format("{},", random.between(-1, size - 1));
  return as_solved("devu", input + "}");
}

Certified random_zcut(Random& random) {
  const unsigned rounds = random.below(5U);
  const std::uint32_t side = 1U << rounds;
  const std::uint32_t coins = random.below(side * side + 1);
  std::string input = fmt::format("{} {}\n", rounds, coins);
  for (std::uint32_t number = 0; number < 2 * coins; ++number)
    input += fmt::format("{}{}", random.below(side) + 1, " \n"[number % 2]);
  return as_solved("zcut", input);
}

constexpr int kinds_of_game = 10;

Certified random_certified(int kind, Random& random, const Limits& limits = {.threads = 1}) {
  if (kind < 5) {
    const Uses uses = kind % 2 == 0 ? Uses::Edges : Uses::Vertices;
    Graph graph = random_graph(random, uses == Uses::Edges ? 8 : 12, 24, kind == 2 || kind == 3);
    if (kind == 4)
      std::erase_if(graph.edges, [](Edge edge) { return (edge.from + edge.to) % 2 == 0; });
    return certify_geography(graph, uses, Minimax(graph, uses).at(0), limits);
  }
  if (kind == 5) {
    const rules::Battle battle =
        rules::random_battle(random.below(7U), random.below(11U), random.below(6U), random);
    return certify_dance(battle, minimax(battle), limits);
  }
  if (kind == 6)
    return random_words(random, limits);
  return kind == 7 ? random_token(random) : kind == 8 ? random_devu(random) : random_zcut(random);
}

std::vector<std::string> false_claims(const std::string& truth) {
  if (text::is_digit(truth.front()))
    return {std::to_string(std::stoi(truth) + 1), std::to_string(std::stoi(truth) - 1)};
  std::vector<std::string> claims{"Win", "Lose", "Draw"};
  std::erase(claims, truth);
  return claims;
}

std::vector<std::string> split_lines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);)
    lines.push_back(line + "\n");
  return lines;
}

TEST(Proofs, EveryGameVerifiesAndUsesEveryStep) {
  Random random(1);
  std::map<std::string, int> uses;
  for (int round = 0; round < 8000; ++round) {
    const Certified certified = random_certified(round % kinds_of_game, random);
    ASSERT_EQ(certified.check(certified.truth), certified.truth)
        << certified.input << certified.steps;
    for (const std::string& claim : false_claims(certified.truth))
      ASSERT_NE(certified.check(claim), claim) << certified.input;
    for (const std::string& line : split_lines(certified.steps))
      ++uses[line.substr(0, line.find_first_of(" \n"))];
  }
  for (const char* step :
       {"move", "if", "twin", "done", "kernel", "matching", "lemma", "see", "wins", "round-trip",
        "cancel", "bridge-wins", "bridge-loses", "turn", "spent"})
    EXPECT_GT(uses[step], 10) << step;
}

TEST(Proofs, SurviveThreadsAndATableThatForgets) {
  Random random(2);
  for (int round = 0; round < 700; ++round) {
    const Certified certified = random_certified(round % 7, random, {.memory = 128, .threads = 3});
    ASSERT_EQ(certified.check(certified.truth), certified.truth) << certified.input;
  }
  for (int round = 0; round < 10; ++round) {
    const rules::Battle battle = rules::random_battle(7, 9, 4, random);
    const Certified certified =
        certify_dance(battle, minimax(battle), {.memory = 1024, .threads = 3});
    ASSERT_EQ(certified.check(certified.truth), certified.truth) << certified.input;
  }
}

TEST(Proofs, OfHugeAndLongGames) {
  rules::Battle battle(1'000'000);
  for (const Edge turn :
       {Edge{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 3}, {3, 3}, {3, 4}, {4, 2}, {2, 0}})
    battle.play(turn);
  const Certified even = certify_dance(battle, Verdict::Win, {});
  EXPECT_EQ(even.steps, "even 0 1\nend\n");
  EXPECT_EQ(even.check("Win"), "Win");

  Graph cycle{100'001};
  for (Vertex vertex = 0; vertex < cycle.order; ++vertex)
    cycle.edges.push_back({vertex, (vertex + 1) % cycle.order});
  EXPECT_EQ(certify_geography(cycle, Uses::Edges, Verdict::Win, {.threads = 1}).check("Win"),
            "Win");
}

TEST(Proofs, NoMutantProvesAFalseClaim) {
  Random random(3);
  for (int round = 0; round < 3000; ++round) {
    Certified certified = random_certified(round % kinds_of_game, random);
    const std::vector<std::string> original = split_lines(certified.steps);
    const std::vector<std::string> other_proof =
        split_lines(random_certified(random.below(kinds_of_game), random).steps);
    for (int mutant = 0; mutant < 12; ++mutant) {
      std::vector<std::string> lines = original;
      for (int change = random.between(1, 3); change > 0 && !lines.empty(); --change) {
        const auto line = lines.begin() + random.below(std::ssize(lines));
        const int kind = random.below(5);
        if (kind == 0)
          lines.erase(line);
        else if (kind == 1)
          lines.insert(line, other_proof[random.below(other_proof.size())]);
        else if (kind == 2)
          std::swap(*line, lines[random.below(lines.size())]);
        else if (kind == 3)
          lines.insert(lines.begin(), fmt::format("move 0 {}\n", random.below(4)));
        else if (char& byte = (*line)[random.below(line->size())]; text::is_digit(byte))
          byte = static_cast<char>('0' + random.below(8));
      }
      certified.steps.clear();
      for (const std::string& line : lines)
        certified.steps += line;
      for (const std::string& claim : false_claims(certified.truth))
        ASSERT_NE(certified.check(claim), claim) << certified.input << certified.steps;
    }
  }
}

// A proof is replayed on a graph that differs by one edge and has the other verdict, under that
// graph's own fingerprint. So only the conditions of the steps can reject the false claim.
TEST(Proofs, NoProofCarriesOverToAPositionWithTheOtherVerdict) {
  Random random(4);
  int tried = 0;
  for (int round = 0; round < 12'000; ++round) {
    const Uses uses = round % 2 == 0 ? Uses::Edges : Uses::Vertices;
    Graph graph = random_graph(random, 8, 16, round % 4 >= 2);
    const Verdict verdict = Minimax(graph, uses).at(0);
    const Certified original = certify_geography(graph, uses, verdict, {.threads = 1});
    if (graph.edges.empty() || random.chance(2, 3))
      graph.edges.push_back({random.below(graph.order), random.below(graph.order)});
    else
      graph.edges.pop_back();
    if (Minimax(graph, uses).at(0) == verdict)
      continue;
    Certified forged = certify_geography(graph, uses, opposite(verdict), {.threads = 1});
    forged.steps = original.steps;
    ASSERT_NE(forged.check(original.truth), original.truth) << forged.input << forged.steps;
    ++tried;
  }
  EXPECT_GT(tried, 2000);
}

TEST(Proofs, EveryTruncationIsRejected) {
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    Certified certified = random_certified(round % kinds_of_game, random);
    for (certified.steps.pop_back(); !certified.steps.empty();) {
      certified.steps.pop_back();
      ASSERT_NE(certified.check(certified.truth), certified.truth) << certified.steps;
    }
  }
}

TEST(Proofs, AFaultIsNamedWithItsLineAndStep) {
  const Graph square{4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}};
  Certified certified = certify_geography(square, Uses::Edges, Verdict::Lose, {});
  certified.steps = "if 0 1\nmove 2 3";
  EXPECT_EQ(certified.check("Lose"), "in:7: 'move 2 3': the move is not legal");
}

TEST(Proofs, AreTheSameFromMemoryAndFromTheSpool) {
  const auto text_with = [](std::size_t memory) {
    proof::Script script(proof::first_line, {}, memory);
    for (Vertex step = 0; step < 50'000; ++step)
      if (const auto lemma = script.lemma(std::array{step}); step % 3 == 0)
        script.see(lemma / 2, {});
    return script.text();
  };
  const std::string text = text_with(SIZE_MAX);
  EXPECT_TRUE(text.starts_with("whowins-proof 3\nlemma 0 0\nsee 0\nlemma 1 1\nlemma 3 3\nsee 1\n"));
  EXPECT_EQ(text_with(100'000), text);
}

} // namespace
} // namespace whowins::testing
