#include "base/random.hpp"
#include "search/transposition_table.hpp"
#include "support/joining_thread.hpp"
#include "support/printing.hpp"

#include <whowins/solve.hpp>

#include <array>

namespace whowins::testing {
namespace {

struct Nim {
  using Move = std::pair<std::size_t, int>;
  std::vector<int> heaps;

  std::vector<Move> moves() const {
    std::vector<Move> all;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap)
      for (int left = 0; left < heaps[heap]; ++left)
        all.emplace_back(heap, left);
    return all;
  }
  void play(Move move) { heaps[move.first] = move.second; }
  void encode(Encoder& out) const { out << heaps; }

  Verdict by_theory() const {
    int sum = 0;
    for (const int heap : heaps)
      sum ^= heap;
    return sum != 0 ? Verdict::Win : Verdict::Lose;
  }
};

struct Countdown {
  using Move = int;
  int left = 0;
  int trap = -1;

  auto moves() const { return std::views::iota(0, left != 0 ? 1 : 0); }
  void play(Move /*move*/) {
    if (--left == trap)
      throw std::runtime_error("trap");
  }
  void encode(Encoder& out) const { out << left; }
};

struct TicTacToe {
  using Move = unsigned;
  unsigned mine = 0;
  unsigned theirs = 0;

  auto moves() const {
    std::vector<Move> free;
    for (unsigned cell = 0; cell < 9; ++cell)
      if (((mine | theirs) >> cell & 1U) == 0)
        free.push_back(cell);
    return free;
  }
  void play(Move cell) { theirs = std::exchange(mine, theirs) | 1U << cell; }
  void encode(Encoder& out) const { out << mine << theirs; }
  Verdict verdict() const {
    for (const unsigned line : {07U, 070U, 0700U, 0111U, 0222U, 0444U, 0421U, 0124U})
      if ((theirs & line) == line)
        return Verdict::Lose;
    return (mine | theirs) == 0777 ? Verdict::Draw : Verdict::Unknown;
  }
};

void check_nim(const Limits& limits, int largest_heap) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    Nim nim{{random.below(largest_heap), random.below(largest_heap), random.below(largest_heap)}};
    nim.heaps.push_back(round % 2 == 0 ? nim.heaps[0] ^ nim.heaps[1] ^ nim.heaps[2] : 3);
    const auto solution = solve(nim, limits);
    ASSERT_EQ(solution.verdict, nim.by_theory());
    if (solution.verdict == Verdict::Win) {
      nim.play(*solution.move);
      ASSERT_EQ(nim.by_theory(), Verdict::Lose);
    }
  }
}

TEST(Library, SolvesNim) {
  check_nim({.threads = 1}, 8);
  check_nim({.memory = 2048, .threads = 1}, 4);
}

TEST(Library, SolvesNimOnThreads) {
  check_nim({.threads = 4}, 8);
}

TEST(Library, TellsADrawFromAWinAndALoss) {
  TicTacToe game;
  EXPECT_EQ(solve(game).verdict, Verdict::Draw);
  game.play(0);
  EXPECT_EQ(solve(game).verdict, Verdict::Draw);
  EXPECT_EQ(solve(game).move, 4U); // Only the centre answers a corner.
  game.play(1);
  const auto solution = solve(game);
  EXPECT_EQ(solution.verdict, Verdict::Win);
  game.play(*solution.move);
  EXPECT_EQ(solve(game).verdict, Verdict::Lose);
}

TEST(Library, AMillionMovesDeep) {
  EXPECT_EQ(solve(Countdown{1'000'001}, {.threads = 1}).verdict, Verdict::Win);
}

TEST(Library, AnEndlessGameEndsAtTheMemoryLimit) {
  EXPECT_EQ(solve(Countdown{-2}, {.memory = 1U << 20U}).verdict, Verdict::Unknown);
}

TEST(Library, LimitsStopAllThreadsAndLeaveAGuess) {
  const Nim hard{{31, 37, 41, 43, 47, 53, 59, 61}};
  const auto timed = solve(hard, {.time = std::chrono::milliseconds(50), .memory = 1U << 16U});
  EXPECT_EQ(timed.verdict, Verdict::Unknown);
  EXPECT_TRUE(timed.move);
  EXPECT_LE(timed.statistics.table_bytes, 1U << 16U);

  std::atomic<bool> stop = false;
  const auto on_progress = [&stop](const Statistics&) { stop = true; };
  EXPECT_EQ(solve(hard, {.threads = 3, .stop = &stop, .on_progress = on_progress}).verdict,
            Verdict::Unknown);
}

TEST(Library, AGamesExceptionCrossesThreads) {
  EXPECT_THROW(solve(Countdown{50'000, 10}, {.threads = 3}), std::runtime_error);
}

Key key_of(std::uint64_t number) {
  return hash(std::as_bytes(std::span(&number, 1)));
}

TEST(TranspositionTable, KeepsVerdictsThroughGrowthAndEstimatesApproximately) {
  search::TranspositionTable table(1U << 20U);
  for (std::uint32_t number = 1; number <= 20; ++number)
    table.store(key_of(number), {{number << number, ProofNumbers::largest}, number});
  table.store(key_of(0), {ProofNumbers::lost()});
  table.store(key_of(0), {{5, 5}});
  while (table.crowded(UINT64_MAX))
    table.grow();
  EXPECT_EQ(table.bytes(), 1U << 20U);
  EXPECT_EQ(table.find(key_of(0))->numbers.verdict(), Verdict::Lose);
  for (std::uint32_t number = 1; number <= 20; ++number) {
    EXPECT_EQ(table.find(key_of(number))->numbers.proof, number << number);
    EXPECT_EQ(table.find(key_of(number))->numbers.disproof, ProofNumbers::largest);
  }
  EXPECT_FALSE(table.find(key_of(21)));
  EXPECT_FALSE(table.find({key_of(1).low, 0}));
}

TEST(TranspositionTable, ThreadsNeverSeeATornEntry) {
  search::TranspositionTable table(64);
  std::atomic<int> torn = 0;
  std::atomic<int> hits = 0;
  const auto hammer = [&](std::uint64_t seed) {
    Random random(seed);
    for (int round = 0; round < 200'000; ++round) {
      const std::uint32_t stored = random.between(1U, 8U);
      table.store(key_of(stored), {{stored, stored}});
      const std::uint32_t sought = random.between(1U, 8U);
      if (const auto entry = table.find(key_of(sought)))
        ++(entry->numbers.proof == sought ? hits : torn);
    }
  };
  {
    const JoiningThread other(hammer, 1);
    hammer(2);
  }
  EXPECT_EQ(torn, 0);
  EXPECT_GT(hits, 1000);
}

} // namespace
} // namespace whowins::testing
