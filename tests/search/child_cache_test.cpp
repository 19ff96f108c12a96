#include "search/child_cache.hpp"

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

TEST(ChildCache, GivesBackExactlyWhatWasPutOrNothing) {
  search::ChildCache cache;
  std::vector<search::ChildCache::Handle> handles(20'000);
  for (std::uint32_t batch = 0; batch < handles.size(); ++batch)
    handles[batch] = cache.put(std::vector(1 + batch % 9, Child{{}, {}, batch}));

  int kept = 0;
  for (std::uint32_t batch = 0; batch < handles.size(); ++batch) {
    std::vector<Child> children;
    const bool found = cache.take(handles[batch], children);
    ASSERT_EQ(children.size(), found ? 1 + batch % 9 : 0);
    for (const Child& child : children)
      ASSERT_EQ(child.move, batch);
    kept += found ? 1 : 0;
  }
  EXPECT_GT(kept, 1000);
  EXPECT_LT(kept, 10'000);
  EXPECT_EQ(cache.put(std::vector<Child>(5000)), 0U);
}

} // namespace
} // namespace whowins::testing
