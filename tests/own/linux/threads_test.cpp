#include "../../../bench/games/hinted.hpp"

#include <whowins/solve.hpp>

#include <gtest/gtest.h>
#include <pthread.h>

namespace whowins::testing {
namespace {

TEST(Threads, ASearchEndsThoughNoneCanBeStarted) {
  pthread_attr_t usual;
  pthread_attr_t impossible;
  pthread_getattr_default_np(&usual);
  pthread_attr_init(&impossible);
  pthread_attr_setstacksize(&impossible, SIZE_MAX / 16 * 15);
  ASSERT_EQ(pthread_setattr_default_np(&impossible), 0);
  const auto alone = solve(bench::InARow<3, 4, 4>{}, {.threads = 3});
  pthread_setattr_default_np(&usual);
  pthread_attr_destroy(&usual);
  pthread_attr_destroy(&impossible);
  EXPECT_EQ(alone.verdict, Verdict::Draw);
  EXPECT_EQ(alone.statistics.threads, 1U);
  EXPECT_EQ(solve(bench::InARow<3, 4, 4>{}, {.threads = 3}).statistics.threads, 3U);
}

} // namespace
} // namespace whowins::testing
