#include "base/random.hpp"
#include "own/search/bounds_table.hpp"
#include "support/joining_thread.hpp"

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

Key numbered_key(std::uint64_t number) {
  return hash(std::as_bytes(std::span(&number, 1)));
}

template <bool IsWide>
void expect_growth_keeps_entries() {
  own::BoundsTable<IsWide> table;
  table.grow(0);
  for (std::uint64_t number = 0; number < 100; ++number) {
    table.remember(numbered_key(number), {{0, 1}, 3});
    table.remember(numbered_key(number), {{-1, static_cast<detail::Score>(number % 2)}, 1});
  }
  for (const std::size_t bytes : {100'000, 250'000, 700'000}) {
    table.grow(bytes);
    std::size_t entries = 0;
    table.for_costliest(1000, [&](Key key, own::StoredBounds) {
      entries += table.view().find(key).work == 3 ? 1 : 0;
    });
    EXPECT_EQ(entries, 100U);
    for (std::uint64_t number = 0; number < 100; ++number) {
      EXPECT_EQ(table.view().find(numbered_key(number)).bounds.lower, 0);
      EXPECT_EQ(table.view().find(numbered_key(number)).bounds.upper,
                static_cast<detail::Score>(number % 2));
    }
  }
  EXPECT_EQ(table.view().find(numbered_key(100)).work, 0U);
}

TEST(BoundsTable, JoinsBoundsAndKeepsThemThroughGrowth) {
  expect_growth_keeps_entries<false>();
  expect_growth_keeps_entries<true>();
}

// All keys are alike in their low half, so that a torn entry would match if only halves were
// checked.
template <bool IsWide>
void expect_no_torn_entry() {
  own::BoundsTable<IsWide> table;
  table.grow(0);
  std::atomic<int> torn = 0;
  std::atomic<int> hits = 0;
  const auto hammer = [&](std::uint64_t seed) {
    Random random(seed);
    for (int round = 0; round < 100'000; ++round) {
      const int stored = random.below(9);
      table.view().store({7, numbered_key(stored).high}, {{stored % 3 - 1, stored % 3 - 1}, 1});
      const int sought = random.below(9);
      if (const auto [bounds, work] = table.view().find({7, numbered_key(sought).high}); work > 0)
        ++(bounds.lower == sought % 3 - 1 && bounds.upper == bounds.lower ? hits : torn);
    }
  };
  {
    const JoiningThread other(hammer, 1);
    hammer(2);
  }
  EXPECT_EQ(torn, 0);
  EXPECT_GT(hits, 1000);
}

TEST(BoundsTable, ThreadsNeverSeeATornEntry) {
  expect_no_torn_entry<false>();
  expect_no_torn_entry<true>();
}

} // namespace
} // namespace whowins::testing
