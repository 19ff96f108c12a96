#include "support/fixtures.hpp"

#include "games/devu/random_levels.hpp"

#include <whowins/topcoder.hpp>

namespace whowins::testing {
namespace {

rules::Levels levels_of(const char* content) {
  text::Lines lines = lines_of(content);
  return rules::read_levels(lines);
}

TEST(Devu, AgreesWithWalkingOneStepPerLocation) {
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    rules::Levels levels(random.between<std::size_t>(1, 12));
    for (int& exit : levels)
      exit = random.between(-1, static_cast<int>(levels.size()) - 1);
    int at = 0;
    for (std::size_t step = 0; step < levels.size() && at >= 0; ++step)
      at = levels[at];
    const Verdict expected = at < 0 ? Verdict::Win : Verdict::Lose;
    Position position("devu", Input::text(games::levels_text(levels)));
    ASSERT_EQ(ask(position, {.explain = true}).verdict, expected);
    ASSERT_EQ(DevuAndGame().canWin(levels), to_string(expected));
  }
}

TEST(Devu, TheClassRefusesAnIllegalArray) {
  EXPECT_THROW(DevuAndGame().canWin({}), std::invalid_argument);
  EXPECT_THROW(DevuAndGame().canWin({1}), std::invalid_argument);
  EXPECT_THROW(DevuAndGame().canWin({-2}), std::invalid_argument);
}

TEST(LevelsReader, TakesEverySpelling) {
  for (const char* spelling :
       {"{1, -1}", "[1,-1]", "(1 -1)", "2\n1 -1", "2\n1\n-1\n", "1 -1", "1,-1", "2\n{1,-1}",
        "nextLevel = {1, -1};", "int nextLevel[] = {1, -1};", "\"{1, -1}\"", "{\n1,\n\u22121,\n}",
        "Example 0\n{1, -1} // wins"})
    EXPECT_EQ(levels_of(spelling), rules::Levels({1, -1})) << spelling;
  EXPECT_EQ(levels_of("1\n-1"), rules::Levels({-1}));
  EXPECT_EQ(levels_of("0"), rules::Levels({0}));
  EXPECT_EQ(levels_of("2\n0 -1"), rules::Levels({0, -1}));
  EXPECT_EQ(levels_of("2 2 -1"), rules::Levels({2, 2, -1}));
}

TEST(LevelsReader, RefusesWhatIsAmbiguousOrIllegal) {
  const auto refused = [](const char* content) { return refusal(rules::read_levels, content); };
  EXPECT_EQ(refused("2 0 -1"), "in:1:1: 2 could be a count or the first exit, and the verdicts "
                               "differ; put the array in braces, as in {1, -1}");
  EXPECT_EQ(refused("{1,\n 2}"), "in:2:2: an exit leads to 2, but the locations are 0 to 1");
  EXPECT_EQ(refused("2\n2 -1"), "in:2:1: an exit leads to 2, but the locations are 0 to 1");
  EXPECT_EQ(refused("5\n1 -1"), "in:1:1: the count is 5, but it is followed by 2 values");
  EXPECT_EQ(refused("{1, -2}"), "in:1:5: an exit must be from -1 to 200000000, but is '-2'");
  EXPECT_EQ(refused("{1,,-1}"), "in:1:5: a value is missing before this one");
  EXPECT_EQ(refused("{1, -1"), "in:1:1: this bracket is never closed");
  EXPECT_EQ(refused("{}"), "in:1:2: the array is empty, but the player needs a location 0");
  EXPECT_EQ(refused("{0} {0}"), "in:1:5: unexpected '{' after the array");
  EXPECT_EQ(refused("{1, x}"), "in:1:5: expected an exit, a whole number, but found 'x'");
}

} // namespace
} // namespace whowins::testing
