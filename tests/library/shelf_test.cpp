#include "search/shelf.hpp"

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

TEST(Shelf, GivesBackExactlyWhatWasPutOrNothing) {
  search::Shelf shelf;
  std::vector<search::Shelf::Ticket> tickets(20'000);
  for (std::uint32_t batch = 0; batch < tickets.size(); ++batch)
    tickets[batch] = shelf.put(std::vector(1 + batch % 9, Child{{}, {}, batch}));

  int kept = 0;
  for (std::uint32_t batch = 0; batch < tickets.size(); ++batch) {
    std::vector<Child> children;
    const bool found = shelf.take(tickets[batch], children);
    ASSERT_EQ(children.size(), found ? 1 + batch % 9 : 0);
    for (const Child& child : children)
      ASSERT_EQ(child.move, batch);
    kept += found ? 1 : 0;
  }
  EXPECT_GT(kept, 1000);
  EXPECT_LT(kept, 10'000);
  EXPECT_EQ(shelf.put(std::vector<Child>(5000)), 0U);
}

} // namespace
} // namespace whowins::testing
