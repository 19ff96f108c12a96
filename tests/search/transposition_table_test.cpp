#include "base/random.hpp"
#include "search/transposition_table.hpp"
#include "support/joining_thread.hpp"
#include "support/printing.hpp"

namespace whowins::testing {
namespace {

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
