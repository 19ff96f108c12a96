#include "support/fixtures.hpp"
#include "support/minimax.hpp"

#include "games/dance/dance.hpp"
#include "games/dance/random_battle.hpp"
#include "games/dance/rules/battle_reader.hpp"

#include <set>

namespace whowins::testing {
namespace {

Report analyse_battle(const rules::Battle& battle, Question request = {},
                      Limits limits = {.threads = 1}) {
  games::Dance dance(battle);
  search::Engine engine(std::move(limits), 0);
  return dance.analyse(request, engine);
}

rules::Battle battle_along(Vertex moves, const std::vector<Vertex>& walk) {
  rules::Battle battle(moves);
  for (std::size_t turn = 1; turn < walk.size(); ++turn)
    EXPECT_TRUE(battle.play({walk[turn - 1], walk[turn]}));
  return battle;
}

void expect_moves_judged_rightly(rules::Battle& battle) {
  const Report report = analyse_battle(battle, {.moves = true, .explain = true});
  ASSERT_EQ(report.verdict, minimax(battle));
  const bool yours = battle.your_turn();
  std::size_t row = 0;
  for (Vertex a = 0; a < battle.move_count(); ++a) {
    for (Vertex b = 0; b < battle.move_count(); ++b) {
      if (!battle.play({a, b}))
        continue;
      const Verdict expected = yours ? minimax(battle) : opposite(minimax(battle));
      battle.undo();
      ASSERT_EQ(report.moves->at(row).name, std::to_string(a) + " " + std::to_string(b));
      ASSERT_EQ(report.moves->at(row++).verdict, expected);
    }
  }
  EXPECT_EQ(row, report.moves->size());
  // These games are short enough to be shown whole, and the winner makes the last move.
  EXPECT_EQ(report.line.size() % 2 == 1, (report.verdict == Verdict::Win) == yours);
}

std::size_t check_every_continuation(rules::Battle& battle) {
  expect_moves_judged_rightly(battle);
  EXPECT_EQ(analyse_battle(battle).verdict, minimax(battle));
  std::size_t battles = 1;
  for (Vertex a = 0; a < battle.move_count(); ++a) {
    for (Vertex b = 0; b < battle.move_count(); ++b) {
      if (battle.play({a, b})) {
        battles += check_every_continuation(battle);
        battle.undo();
      }
    }
  }
  return battles;
}

/// Returns how many of the battles needed the search.
std::size_t check_random_battles(std::uint64_t seed, int count, const Limits& limits) {
  Random random(seed);
  std::size_t searched = 0;
  for (int round = 0; round < count; ++round) {
    const auto moves = random.between<Vertex>(5, 7);
    const auto doubles = random.between<std::size_t>(2, moves);
    const std::size_t turns = 2 * doubles + random.below(moves) + (moves == 7 ? 2 : 0);
    const rules::Battle battle = rules::random_battle(moves, turns, doubles, random);
    const Report report = analyse_battle(battle, {}, limits);
    EXPECT_EQ(report.verdict, minimax(battle)) << battle.remaining();
    searched += report.method == "search" ? 1 : 0;
  }
  return searched;
}

TEST(Dance, EveryBattleOfUpToFourMoves) {
  std::size_t battles = 0;
  for (Vertex moves = 0; moves <= 4; ++moves) {
    rules::Battle battle(moves);
    battles += check_every_continuation(battle);
  }
  EXPECT_GT(battles, 2000U);
}

TEST(Dance, RandomBattles) {
  EXPECT_GT(check_random_battles(1, 3000, {.threads = 1}), 600U);
}

TEST(Dance, RandomBattlesWithATinyTable) {
  EXPECT_GT(check_random_battles(2, 1500, {.memory = 256, .threads = 1}), 300U);
}

TEST(Dance, RandomBattlesOnSeveralThreads) {
  EXPECT_GT(check_random_battles(3, 1000, {.threads = 3}), 200U);
  EXPECT_GT(check_random_battles(4, 500, {.memory = 256, .threads = 3}), 100U);
}

TEST(Dance, LongerSearchesAgreeAcrossTablesAndThreads) {
  Random random(5);
  for (int round = 0; round < 12; ++round) {
    const rules::Battle battle = rules::random_battle(8, 12, 5, random);
    const auto expected = analyse_battle(battle).verdict;
    EXPECT_NE(expected, Verdict::Unknown);
    EXPECT_EQ(analyse_battle(battle, {}, {.threads = 4}).verdict, expected);
    EXPECT_EQ(analyse_battle(battle, {}, {.memory = 8192, .threads = 2}).verdict, expected);
  }
}

TEST(Dance, MovesOfRandomBattles) {
  Random random(6);
  for (int round = 0; round < 200; ++round) {
    rules::Battle battle = rules::random_battle(6, 5 + random.below(5U), 3, random);
    expect_moves_judged_rightly(battle);
  }
}

TEST(Dance, AnUnusedDoubleDoesNotAlwaysWin) {
  EXPECT_EQ(analyse_battle(battle_along(5, {0, 0, 1, 1, 2, 2, 3})).verdict, Verdict::Lose);
}

TEST(Dance, AHugeBattleIsDecidedByAnEvenKernel) {
  // Each other move has used both or neither of its pairs to 0 and 1, so {0, 1} is an even kernel,
  // although the spent moves 0 and 3 have an unused pair between them.
  const rules::Battle battle = battle_along(1'000'000'000, {0, 0, 1, 1, 2, 3, 3, 4, 2, 0});
  const Report report = analyse_battle(battle);
  EXPECT_EQ(report.verdict, Verdict::Win);
  EXPECT_EQ(report.method, "kernel");
}

TEST(Dance, AHugeBattleBeyondTheoryIsUnknownAtOnce) {
  const Report report = analyse_battle(battle_along(1'000'000, {0, 0, 1, 2, 2, 3}));
  EXPECT_EQ(report.verdict, Verdict::Unknown);
  EXPECT_FALSE(report.obstacle.empty());
}

TEST(Dance, UntouchedMovesOfAHugeBattleShareARow) {
  const Report report = analyse_battle(battle_along(1'000'000, {0, 0, 1}), {.moves = true});
  ASSERT_EQ(report.moves->size(), 2U);
  EXPECT_EQ(report.moves->at(0).name, "1 1");
  EXPECT_EQ(report.moves->at(0).verdict, Verdict::Win);
  EXPECT_EQ(report.moves->at(1).count, 999'998U);
  EXPECT_EQ(report.moves->at(1).verdict, Verdict::Lose);
}

/// Returns a history that ends on move 0 and uses every pair except the `spared` ones. It is an
/// Euler trail, found by Hierholzer's algorithm.
rules::Battle battle_sparing(Vertex moves, const std::set<std::uint64_t>& spared) {
  std::set<std::uint64_t> taken = spared;
  std::vector<Vertex> next(moves);
  std::vector<Vertex> walk;
  for (std::vector<Vertex> path{0}; !path.empty();) {
    const Vertex at = path.back();
    if (next[at] == moves) {
      walk.push_back(at);
      path.pop_back();
    } else if (const Vertex to = next[at]++; taken.insert(Edge{at, to}.unordered_code()).second) {
      path.push_back(to);
    }
  }
  return battle_along(moves, walk);
}

TEST(Dance, LateBattlesOfTwoHundredMoves) {
  Random random(7);
  int searched = 0;
  for (int round = 0; round < 10; ++round) {
    // A ring through 90 moves, two triangles of chords, and a few doubles: all degrees are even.
    std::set<std::uint64_t> spared;
    for (Vertex move = 0; move < 90; ++move)
      spared.insert(Edge{move, (move + 1) % 90}.unordered_code());
    for (const Vertex a : {random.below(10U), 10 + random.below(10U)})
      for (const Edge chord : {Edge{a, a + 25}, Edge{a + 25, a + 52}, Edge{a, a + 52}, Edge{a, a}})
        spared.insert(chord.unordered_code());
    const rules::Battle battle = battle_sparing(201, spared);
    ASSERT_EQ(battle.remaining().edges.size(), spared.size());
    const Report report = analyse_battle(battle);
    EXPECT_EQ(report.verdict, minimax(battle));
    searched += report.method == "search" ? 1 : 0;
  }
  EXPECT_GT(searched, 2);
}

TEST(BattleReader, RefusesIllegalHistories) {
  const auto refused = [](const char* content) { return refusal(rules::read_battle, content); };
  EXPECT_EQ(refused("3\n2\n0 1\n  2 0\n"),
            "in:4:3: turn starts with 2, but the turn before ended with 1");
  EXPECT_EQ(refused("3\n2\n0 1\n1 0\n"), "in:4:1: the pair 1 0 was already used, in turn 1");
  EXPECT_EQ(refused("3\n1\n0 3\n"), "in:3:3: a move must be from 0 to 2, but is '3'");
  EXPECT_EQ(refused("3\n1\n-1 0\n"), "in:3:1: a move must be from 0 to 2, but is '-1'");
  EXPECT_EQ(refused("3\n2\n0 1\n"), "in:3: the input ends after 1 turn, but m is 2");
  EXPECT_EQ(refused("3\n1\n0 1\n1 2\n"), "in:4:1: there are more turns than m, which is 1");
  EXPECT_EQ(refused("3\n2\n0\n0 1\n"), "in:3:1: a turn needs two moves on one line");
  EXPECT_EQ(refused("3\n1\n0 1.5\n"), "in:3:3: expected a move, a whole number, but found '1.5'");
  EXPECT_EQ(refused("0\n1\n0 0\n"), "in:3:1: n is 0, so there is no move for a turn to use");
  EXPECT_EQ(refusal(rules::read_battle, std::string("3\n1\n0\0 1\n\n", 10)),
            "in:3: is not text: it holds a NUL byte");
  EXPECT_EQ(refused(""), "in: the input ends before the number of moves n");
  EXPECT_EQ(refused("9\n200000000\n"), "in:2: the input ends after 0 turns, but m is 200000000");
  EXPECT_EQ(refused("99999999999999999999999 0"),
            "in:1:1: the number of moves n must be from 0 to 4000000000, but is "
            "'99999999999999999999999'");
}

} // namespace
} // namespace whowins::testing
