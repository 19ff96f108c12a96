#include "../../bench/games/hinted.hpp"
#include "arena.hpp"

#include <gtest/gtest.h>

#include <map>

namespace whowins::testing {
namespace {

/// Every answer of a solver that lasts, from each vertex in a random order.
template <class G>
void expect_answers(const Arena& arena, bool misere, std::size_t memory, Random& random) {
  const std::vector<Verdict> truth = arena.verdicts(misere);
  Solver<G> solver({.memory = memory, .threads = 1}, {.misere = misere});
  for (int round = 0; round < 6; ++round) {
    G game{Token{&arena, random.below(static_cast<int>(truth.size()))}};
    const auto analysis = solver.solve(game, {.moves = round % 2 == 0, .line = true});
    ASSERT_EQ(analysis.verdict, truth[game.vertex]);
    ASSERT_EQ(analysis.stop_reason, StopReason::None);
    ASSERT_EQ(verify(game, solver.strategy(game), {.misere = misere}), analysis.verdict);
    if (round % 2 == 0 && analysis.move) {
      ASSERT_EQ(analysis.moves.size(), game.moves().size());
    }
    for (const auto& [move, verdict] : analysis.moves)
      ASSERT_EQ(verdict, opposite(truth[move]));
    ASSERT_EQ(analysis.move,
              analysis.line.empty() ? std::nullopt : std::optional(analysis.line[0]));

    std::set<int> seen;
    for (const int move : analysis.line) {
      ASSERT_EQ(truth[move], opposite(truth[game.vertex]));
      ASSERT_TRUE(seen.insert(std::exchange(game.vertex, move)).second);
    }
    ASSERT_TRUE(game.moves().empty() || arena.given[game.vertex] != Verdict::Unknown ||
                (analysis.verdict == Verdict::Draw && seen.contains(game.vertex)));
  }
}

TEST(Solver, AgreesWithRetrogradeAnalysisOnRandomGraphs) {
  Random random(15);
  for (int round = 0; round < 1200 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const bool has_verdicts = round % 3 == 0;
    const Arena arena = Arena::random(random, random.between(2, round % 5 == 0 ? 400 : 40),
                                      round % 4 != 0, has_verdicts);
    const std::size_t memory = arena.arcs.size() <= 40 && round % 7 == 0 ? 256 : 1U << 24U;
    if (has_verdicts)
      expect_answers<JudgedToken>(arena, false, memory, random);
    else
      expect_answers<Token>(arena, round % 3 == 1, memory, random);
  }
}

/// From any number a player may stay, or go up. Whoever reaches 5 from 3 wins.
struct Unbounded {
  using Move = int;
  int number = 3;

  static std::array<Move, 3> moves() { return {0, 7, 2}; }
  void play(Move step) { number += step; }
  void encode(Encoder& out) const { out << number; }
  Verdict verdict() const { return number == 5 ? Verdict::Lose : Verdict::Unknown; }
};

TEST(Solver, StopsAtItsLimitsInAGameWithCyclesAndNoEnd) {
  Solver<Unbounded> solver({.memory = 1U << 20U, .nodes = 3000});
  EXPECT_EQ(solver.solve({6}).stop_reason, StopReason::Nodes);
  solver.set_limits({});
  EXPECT_EQ(solver.solve({6}).stop_reason, StopReason::Memory);
  EXPECT_EQ(solver.solve({3}).move, 2);
}

std::uint32_t bare_grundy(const Tokens& game, std::map<std::vector<int>, std::uint32_t>& known) {
  if (const auto found = known.find(game.vertices); found != known.end())
    return found->second;
  std::set<std::uint32_t> reached;
  for (const auto& move : game.moves()) {
    Tokens next = game;
    next.play(move);
    reached.insert(bare_grundy(next, known));
  }
  std::uint32_t value = 0;
  while (reached.contains(value))
    ++value;
  return known[game.vertices] = value;
}

TEST(Sums, AgreeWithTheGameThatIsNotSplit) {
  Random random(16);
  for (int round = 0; round < 400; ++round) {
    SCOPED_TRACE(round);
    const bool has_cycles = round % 2 == 0;
    const bool misere = round % 5 == 0;
    const Arena arena = Arena::random(random, 12, has_cycles, false);
    const Tokens whole{&arena, {random.below(12), random.below(12), random.below(12)}};
    const Limits limits{.memory = round % 3 == 0 && !misere ? 1024U : 1U << 24U, .threads = 1};
    Solver<TokenSum> solver(limits, {.misere = misere});
    const auto split = solver.solve({whole}, {.moves = true, .grundy = !misere});
    const auto plain = Solver<Tokens>({}, {.misere = misere}).solve(whole, {.moves = true});
    ASSERT_EQ(split.verdict, plain.verdict);
    ASSERT_EQ(split.moves, plain.moves);
    ASSERT_EQ(verify(whole, solver.strategy({whole}), {.misere = misere}), plain.verdict);
    if (std::map<std::vector<int>, std::uint32_t> known; !has_cycles && !misere) {
      ASSERT_EQ(split.grundy, bare_grundy(whole, known));
      ASSERT_EQ(Solver<Tokens>().solve(whole, {.grundy = true}).grundy, split.grundy);
    }
  }
}

// Lemoine and Viennot, "Nimbers are inevitable", give the values of Cram on three rows.
TEST(Sums, FindThePublishedValuesOfCramOnAnyNumberOfThreads) {
  for (const unsigned threads : {1U, 3U}) {
    const auto value = [threads]<class G>(const G& game) {
      return Solver<G>({.threads = threads}).solve(game, {.grundy = true}).grundy;
    };
    EXPECT_EQ(value(bench::CramSum<3, 6>{}), 4U);
    EXPECT_EQ(value(bench::CramSum<3, 8>{}), 3U);
    EXPECT_EQ(value(bench::CramSum<4, 5>{}), 2U);
  }
}

// Breuker, Uiterwijk and van den Herik, "Solving 8x8 Domineering": each row has the verdicts of the
// upright player and of the flat player, when that one moves first.
TEST(Solver, FindsThePublishedOutcomesOfDomineering) {
  const auto outcome = []<class G>(G game) {
    const Verdict upright = solve(game).verdict;
    game.upright = false;
    return std::string(to_string(upright)) + " " + std::string(to_string(solve(game).verdict));
  };
  EXPECT_EQ(outcome(bench::Dominoes<3, 3>{}), "Win Win");
  EXPECT_EQ(outcome(bench::Dominoes<3, 4>{}), "Lose Win");
  EXPECT_EQ(outcome(bench::Dominoes<4, 4>{}), "Win Win");
  EXPECT_EQ(outcome(bench::Dominoes<4, 5>{}), "Win Lose");
  EXPECT_EQ(outcome(bench::Dominoes<5, 5>{}), "Lose Lose");
  EXPECT_EQ(outcome(bench::HintedDomineering<5, 5>{}), "Lose Lose");
  EXPECT_EQ(outcome(bench::HintedDomineering<5, 6>{}), "Lose Win");
}

TEST(Solver, RefusesQuestionsThatTheGameCannotHave) {
  EXPECT_THROW(Solver<Unbounded>({}, {.misere = true}).solve({}), std::invalid_argument);
}

TEST(Solver, SaysWhyThereIsNoGrundyValue) {
  const auto judged = Solver<Unbounded>().solve({}, {.grundy = true});
  EXPECT_EQ(judged.verdict, Verdict::Win);
  EXPECT_EQ(judged.grundy_missing, "it is for a game without verdict()");
  const auto misere = Solver<bench::Nim>({}, {.misere = true}).solve({{1, 1}}, {.grundy = true});
  EXPECT_EQ(misere.verdict, Verdict::Win);
  EXPECT_FALSE(misere.grundy);
  EXPECT_EQ(misere.grundy_missing, "it is for normal play, and not for misere play");
}

TEST(Solver, KeepsItsTableAndItsNodeLimit) {
  const bench::Nim nim{{5, 6, 7, 9}};
  Solver<bench::Nim> solver({.threads = 1, .nodes = 100});
  const auto cut = solver.solve(nim, {.moves = true, .line = true});
  EXPECT_EQ(cut.verdict, Verdict::Unknown);
  EXPECT_EQ(cut.stop_reason, StopReason::Nodes);
  EXPECT_EQ(cut.statistics.nodes, 100U);
  EXPECT_EQ(cut.moves.size(), 27U);
  EXPECT_THROW(solver.strategy(nim), Interrupted);
  solver.set_limits({});
  EXPECT_EQ(solver.solve(nim).verdict, Verdict::Win);
  EXPECT_EQ(solver.solve(nim).statistics.nodes, 1U);
}

/// Two chains of equal length, of which only the one that `winner` names wins.
struct Chains {
  using Move = int;
  int winner;
  int chain = -1;
  int left = 100;

  std::vector<Move> moves() const {
    return chain < 0 ? std::vector{0, 1} : std::vector<Move>(left > 0 ? 1 : 0, chain);
  }
  void play(Move move) {
    left -= chain < 0 && move == winner ? 0 : 1;
    chain = move;
  }
  void undo(Move move) {
    left += left >= 99 && !(left == 99 && move == winner) ? (chain = -1, 100 - left) : 1;
  }
  int estimate() const { return chain == winner ? INT32_MIN : INT32_MAX; }
  void encode(Encoder& out) const { out << chain << left; }
  std::pair<int, int> key() const { return {left, chain}; }
};

struct HintedChains : Chains {
  static constexpr Hints hints{.estimate = true, .undo = true, .key = true};
};

TEST(Hints, TheOrderOfMovesCountsAndAnEstimateCountsMore) {
  const auto nodes = [](const auto& game) {
    const auto solution = solve(game, {.threads = 1});
    EXPECT_EQ(solution.move, game.winner);
    return solution.statistics.nodes;
  };
  EXPECT_LT(nodes(Chains{0}), 110U);
  EXPECT_GT(nodes(Chains{1}), 190U);
  EXPECT_LT(nodes(HintedChains{{1}}), 110U);
}

} // namespace
} // namespace whowins::testing
