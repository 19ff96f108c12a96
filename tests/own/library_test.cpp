#include "base/random.hpp"
#include "nim.hpp"
#include "support/joining_thread.hpp"
#include "support/printing.hpp"

#include <whowins/solve.hpp>

#include <array>

namespace whowins::testing {
namespace {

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

} // namespace
} // namespace whowins::testing
