// The algebra of canonical forms, against the definitions and by its laws.
#include "base/random.hpp"

#include <whowins/canonical_form.hpp>

#include <gtest/gtest.h>

#include <map>
#include <thread>

namespace whowins::testing {
namespace {

using F = CanonicalForm;

/// Game trees as they were made, with nothing simplified. Each game's options come before it.
struct Trees {
  std::vector<std::array<std::vector<int>, 2>> options{{}};
  std::vector<F> forms{F()};
  std::map<std::array<int, 4>, bool> known;

  Trees(Random& random, int count) {
    for (int game = 1; game < count; ++game) {
      std::array<std::vector<F>, 2> lists;
      auto& own = options.emplace_back();
      for (const int side : {0, 1})
        for (int left = random.below(4) == 0 ? 0 : random.between(1, 3); left > 0; --left)
          lists[side].push_back(forms[own[side].emplace_back(random.below(game))]);
      forms.emplace_back(lists[0], lists[1]);
    }
  }

  /// Bare minimax: whether that side, moving first, wins a + b - c.
  bool wins(int side, int a, int b, int c) {
    if (const auto found = known.find({side, a, b, c}); found != known.end())
      return found->second;
    const int other = 1 - side;
    return known[{side, a, b, c}] =
               std::ranges::any_of(options[a][side],
                                   [&](int to) { return !wins(other, to, b, c); }) ||
               std::ranges::any_of(options[b][side],
                                   [&](int to) { return !wins(other, a, to, c); }) ||
               std::ranges::any_of(options[c][other],
                                   [&](int to) { return !wins(other, a, b, to); });
  }
};

/// Games of all temperatures, with fractions, ups and nimbers among their positions.
std::vector<F> varied_games(Random& random, int count) {
  std::vector<F> games;
  for (const char* text :
       {"0", "*", "*2", "*5", "^", "v*", "^^*3", "1", "-1", "1/2", "-3/4", "2", "1*"})
    games.emplace_back(text);
  while (std::ssize(games) < count) {
    std::array<std::vector<F>, 2> lists;
    for (std::vector<F>& list : lists)
      for (int left = random.between(1, 2); left > 0; --left)
        list.push_back(games[random.below(games.size())]);
    games.emplace_back(lists[0], lists[1]);
  }
  return games;
}

TEST(Forms, AddAndCompareAsBareMinimaxPlays) {
  Random random(1);
  int equal = 0;
  for (int round = 0; round < 60; ++round) {
    Trees trees(random, 16);
    for (int trial = 0; trial < 300; ++trial) {
      const int a = random.below(16);
      const int b = random.below(16);
      const int c = random.below(16);
      const F sum = trees.forms[a] + trees.forms[b];
      const bool left_wins = trees.wins(0, a, b, c);
      const bool right_wins = trees.wins(1, a, b, c);
      ASSERT_EQ(sum <= trees.forms[c], !left_wins);
      ASSERT_EQ(sum >= trees.forms[c], !right_wins);
      // Equality compares addresses, so this shows that no game has two canonical forms.
      ASSERT_EQ(sum == trees.forms[c], !left_wins && !right_wins);
      using enum OutcomeClass;
      ASSERT_EQ((sum - trees.forms[c]).outcome(),
                left_wins ? (right_wins ? First : Left) : (right_wins ? Right : Second));
      equal += sum == trees.forms[c] ? 1 : 0;
    }
  }
  EXPECT_GT(equal, 500);
}

TEST(Forms, AreAnOrderedGroup) {
  Random random(2);
  const std::vector<F> games = varied_games(random, 90);
  for (int trial = 0; trial < 1500; ++trial) {
    const auto pick = [&] { return games[random.below(games.size())]; };
    const std::array three{pick(), pick(), pick()};
    const auto [a, b, c] = three;
    ASSERT_EQ((a + b) + c, a + (b + c));
    ASSERT_EQ(a + b - b, a);
    ASSERT_EQ(-(a + b), -a - b);
    ASSERT_EQ(a <=> b, a + c <=> b + c);
    ASSERT_EQ(a <=> b, -b <=> -a);
    ASSERT_EQ(F(a.left(), a.right()), a);
    ASSERT_EQ((a + b).mean(), a.mean() + b.mean());
    ASSERT_LE((a + b).temperature(), std::max(a.temperature(), b.temperature()));
    ASSERT_LE((a + b).left_stop(), a.left_stop() + b.left_stop());
    ASSERT_GE((a + b).left_stop(), a.left_stop() + b.right_stop());
  }
}

// The formulas for numbers, ups and nimbers, the remote star and urgent moves all take shortcuts.
TEST(Forms, ShortcutsAgreeWithTheDefinitions) {
  std::map<std::pair<std::string, std::string>, bool> known;
  const auto is_at_most = [&](const auto& self, F a, F b) -> bool {
    const std::pair key(to_string(a), to_string(b));
    if (const auto found = known.find(key); found != known.end())
      return found->second;
    return known[key] = std::ranges::none_of(a.left(), [&](F x) { return self(self, b, x); }) &&
                        std::ranges::none_of(b.right(), [&](F x) { return self(self, x, a); });
  };
  Random random(3);
  for (const F game : varied_games(random, 70))
    for (const char* text :
         {"*", "*3", "*4", "*7", "*9", "^", "^*", "v*6", "^3", "v4*9", "1/2^*8"}) {
      const F atom(text);
      ASSERT_EQ(game <= atom, is_at_most(is_at_most, game, atom)) << game << " and " << atom;
      ASSERT_EQ(game >= atom, is_at_most(is_at_most, atom, game)) << game << " and " << atom;
      const auto options = [&](auto side) {
        std::vector<F> list;
        for (const F option : (game.*side)())
          list.push_back(option + atom);
        for (const F option : (atom.*side)())
          list.push_back(game + option);
        return list;
      };
      ASSERT_EQ(game + atom, F(options(&F::left), options(&F::right))) << game << " and " << atom;
    }
}

/// A stop of the game with each move taxed, by the definition of cooling.
Dyadic cooled_stop(F game, bool is_left, Dyadic tax) {
  if (game.number())
    return *game.number();
  tax = std::min(tax, game.temperature());
  std::vector<Dyadic> stops;
  for (const F option : is_left ? game.left() : game.right())
    stops.push_back(cooled_stop(option, !is_left, tax) + (is_left ? -tax : tax));
  return is_left ? std::ranges::max(stops) : std::ranges::min(stops);
}

Dyadic wall_at(const std::vector<Thermograph::Point>& wall, Dyadic tax) {
  const auto above = std::ranges::upper_bound(wall, tax, {}, &Thermograph::Point::temperature);
  const auto [value, from] = *std::prev(above);
  if (above == wall.end() || above->value == value)
    return value;
  return above->value > value ? value + (tax - from) : value - (tax - from);
}

TEST(Forms, ThermographsShowTheCooledStops) {
  Random random(4);
  for (const F game : varied_games(random, 200)) {
    const auto [left, right] = game.thermograph();
    for (int eighths = 0; eighths < 20; ++eighths) {
      const Dyadic tax(eighths, 8);
      ASSERT_EQ(wall_at(left, tax), cooled_stop(game, true, tax)) << game;
      ASSERT_EQ(wall_at(right, tax), cooled_stop(game, false, tax)) << game;
      ASSERT_EQ(wall_at(left, tax) == wall_at(right, tax), tax >= game.temperature()) << game;
    }
    ASSERT_EQ(game.left_stop(), wall_at(left, 0));
    ASSERT_EQ(game.right_stop(), wall_at(right, 0));
  }
  EXPECT_EQ(F("{3||2|1}").mean(), Dyadic(9, 4));
  EXPECT_EQ(F("{3||2|1}").temperature(), Dyadic(3, 4));
  EXPECT_EQ(F("7").temperature(), -1);
  EXPECT_EQ(F("3/8").temperature(), Dyadic(-1, 8));
  EXPECT_EQ(F("^1000000*77").temperature(), 0);
}

TEST(Forms, LargeNumbersAndNimbersStaySmall) {
  EXPECT_EQ(to_string(F(1'000'000) + F("*200")), "1000000*200");
  EXPECT_EQ(to_string(F("{2|0} + *1000000000000 + 4000000000000000000")),
            "{4000000000000000002*1000000000000|4000000000000000000*1000000000000}");
  EXPECT_EQ(F("{4||2|0} + *1000000 + ^1000000") - F("{4||2|0} + *2000000"),
            F("^1000000*" + std::to_string(1'000'000 ^ 2'000'000)));
  EXPECT_EQ(F("{0|*1000000}"), F("^*1000001"));
  EXPECT_TRUE((F("Tiny(1)") <=> F("*1000000000")) == std::partial_ordering::unordered);
  EXPECT_LT(F("Tiny(1)"), F("^1000000000*5"));
  EXPECT_EQ(F("{1/1152921504606846976|1/576460752303423488}"), Dyadic(3, std::int64_t{1} << 61U));
  // These stops differ by less than a double can show.
  EXPECT_LT(F("{1000000000000000001|0}"), F("{1000000000000000002|0}"));
}

TEST(Forms, RefuseWhatIsPastTheLimits) {
  const F large = std::int64_t{1} << 61U;
  EXPECT_THROW(large + large, std::overflow_error);
  EXPECT_THROW(large + Dyadic(1, 4), std::overflow_error);
  EXPECT_THROW(F{UINT64_MAX}, std::overflow_error);
  EXPECT_THROW(Dyadic(1, 3), std::invalid_argument);
  EXPECT_THROW(F("Tiny(1)") + F("^1000000"), std::overflow_error);
  EXPECT_THROW(F("*1000000").left(), std::overflow_error);
  F deep("{1|0}");
  for (int depth = 2; depth <= 500; ++depth)
    deep = F({depth}, {deep});
  EXPECT_EQ(F(to_string(deep)), deep);
  EXPECT_EQ(deep.left_stop(), 500);
  EXPECT_THROW(F({501}, {deep}), std::overflow_error);
}

TEST(Forms, MayBeUsedByAnyThread) {
  const auto total = [] {
    Random random(5);
    F sum;
    for (const F game : varied_games(random, 20))
      sum += game;
    return sum;
  };
  F other;
  std::thread helper([&] { other = total(); });
  const F own = total();
  helper.join();
  EXPECT_EQ(own, other);
}

TEST(Notation, IsReadAsItIsWritten) {
  Random random(6);
  for (const F game : varied_games(random, 600))
    ASSERT_EQ(F(to_string(game)), game);
  for (const char* text :
       {"0",     "-5/4",     "*",         "*12",     "^",        "vv*",
        "v9*8",  "-1/2^3*2", "+-1",       "+-1/2",   "+-(1*)",   "+-{1,1*}",
        "{1|0}", "{3||2|1}", "{^^*|*,v}", "Tiny(1)", "2Tiny(2)", "-1Miny({5||3|1})",
        "^<2>",  "v<3>*",    "^[2]",      "v[2]*",   "1^[4]",    "+-{10|8||6|4|||4|2||0|-2}"})
    EXPECT_EQ(to_string(F(text)), text);
}

TEST(Notation, TakesWhatBooksAndPeopleWrite) {
  for (const auto& [text, value] : std::vector<std::pair<const char*, const char*>>{
           {"{|}", "0"},
           {"{0|}", "1"},
           {"{ 0 , * | 0 }", "^*"},
           {"2|0", "{2|0}"},
           {"3+-1", "{4|2}"},
           {"3 + -1", "2"},
           {"3 ± 1", "{4|2}"},
           {"±(1,1∗)", "+-{1,1*}"},
           {"−1½↑", "-3/2^"},
           {"⇑∗", "^^*"},
           {"↓3", "v3"},
           {"-0.375", "-3/8"},
           {"6/3", "2"},
           {"{3‖2|1}", "{3||2|1}"},
           {"{0||0|-2}", "Tiny(2)"},
           {"TINY(2)", "Tiny(2)"},
           {"-(1^)", "-1v"},
           {"--1", "1"},
           {"3*5", "3*5"},
           {"^^^", "^3"},
           {"^ + ^<2>", "^[2]"},
           {"\ufeff{1|\r\n0}\n", "{1|0}"},
           {"+-1+-2+-3+-4", "+-{10|8||6|4|||4|2||0|-2}"}})
    EXPECT_EQ(to_string(F(text)), value) << text;
}

std::string refusal_of_text(const std::string& text) try {
  return "accepted as " + to_string(F(text));
} catch (const InputError& error) {
  return error.what();
}

TEST(Notation, PointsAtTheFault) {
  EXPECT_EQ(refusal_of_text("{↑|1/3}"),
            "column 6: the denominator of a number must be a power of two\n  {↑|1/3}\n       ^");
  for (const auto& [text, start] : std::vector<std::pair<std::string, const char*>>{
           {"", "column 1: expected a value"},
           {"{1|0", "column 5: expected }"},
           {"{1,2}", "column 5: expected |"},
           {"1,2", "column 1: expected one value"},
           {"{1|2|3}", "column 5: two runs of bars"},
           {"2 * 3", "column 5: expected + or -"},
           {"1 1/2", "column 3: expected + or -"},
           {"0.1", "column 3: the denominator"},
           {"1/0", "column 3: the denominator"},
           {"{1,|0}", "column 4: expected a value"},
           {"1+\n x", "line 2, column 2: expected a value"},
           {"^<0>", "column 3: a power of up"},
           {"↑^2", "column 2: write a power of up as ^<2>"},
           {"1↓²", "column 3: write a power of up as ^<2>"},
           {"Tiny(-1)", "column 6: the subscript"},
           {"+-()", "column 4: expected a value"},
           {"99999999999999999999", "column 1: a number needs more than 62 bits"},
           {std::string(1'000'000, '{'), "column 501: the text is nested more than 500 deep"},
           {"0" + std::string(501, '|') + "0", "column 2: the text is nested more than 500 deep"}})
    EXPECT_TRUE(refusal_of_text(text).starts_with(start)) << refusal_of_text(text);
}

} // namespace
} // namespace whowins::testing
