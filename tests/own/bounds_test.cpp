// The hint `bounds`, against minimax that does not know it.
#include "../../examples/connect_four.hpp"
#include "../../examples/kalah.hpp"
#include "track.hpp"

#include <whowins/mistakes.hpp>

#include <gtest/gtest.h>

#include <map>

namespace whowins::testing {
namespace {

using Interval = std::pair<std::int64_t, std::int64_t>;

/// For each vertex, an interval that holds its score, and is often no wider.
std::vector<Interval> loosened(const std::vector<std::int64_t>& scores, bool is_scored,
                               Random& random) {
  std::vector<Interval> intervals;
  for (const std::int64_t exact : scores) {
    const std::int64_t score = is_scored ? exact : detail::sign(exact);
    intervals.emplace_back(score - random.below(3), score + random.below(3));
  }
  return intervals;
}

struct BoundedRunner : Runner {
  static constexpr Hints hints{.bounds = true};
  const std::vector<Interval>* known;

  std::pair<Verdict, Verdict> bounds() const {
    const auto [least, most] = (*known)[vertex];
    return {detail::verdict_of(least), most > 1 ? Verdict::Unknown : detail::verdict_of(most)};
  }
};

struct BoundedCollector : Collector {
  static constexpr Hints hints{.bounds = true};
  const std::vector<Interval>* known;

  Interval bounds() const { return (*known)[vertex]; }
};

TEST(Bounds, LeaveVerdictsAndLengthsAsTheyAre) {
  Random random(37);
  for (int round = 0; round < 800; ++round) {
    SCOPED_TRACE(round);
    const Track track(random, round % 2 == 0, false, 0);
    const bool misere = round % 5 == 0; // The bounds are those of normal play all the same.
    const std::vector<Interval> known = loosened(track.scores(false, false), false, random);
    const std::vector<std::int64_t> truth = track.scores(false, misere);
    Solver<BoundedRunner> solver({.threads = 1}, {.misere = misere});
    for (int question = 0; question < 4; ++question) {
      const int start = random.below(static_cast<int>(truth.size()));
      const BoundedRunner game{{{&track.arena, start}, &track}, &known};
      const auto found = solver.solve(game, {.moves = true, .line = question % 2 == 1});
      ASSERT_EQ(found.verdict, detail::verdict_of(truth[start]));
      for (const auto& [to, verdict] : found.moves)
        ASSERT_EQ(verdict, detail::verdict_of(track.sign(start, to) * truth[to]));
      if (found.length) {
        ASSERT_EQ(found.length, 1000 - std::abs(truth[start]));
      }
      ASSERT_EQ(verify(game, solver.strategy(game), {.misere = misere}), found.verdict);
    }
  }
}

TEST(Bounds, LeavePointsAsTheyAre) {
  Random random(38);
  for (int round = 0; round < 800; ++round) {
    SCOPED_TRACE(round);
    const Track track(random, round % 2 == 0, false, round % 3 == 0 ? 1'000'000 : 4);
    const std::vector<std::int64_t> truth = track.scores(true, false);
    const std::vector<Interval> known = loosened(truth, true, random);
    Solver<BoundedCollector> solver({.threads = 1});
    for (int question = 0; question < 3; ++question) {
      const int start = random.below(static_cast<int>(truth.size()));
      const BoundedCollector game{{{{&track.arena, start}, &track}}, &known};
      const auto found = solver.solve(game, {.moves = true});
      ASSERT_EQ(found.value, truth[start]);
      for (std::size_t index = 0; const int to : game.moves())
        ASSERT_EQ(found.move_values[index++], game.gain(to) + track.sign(start, to) * truth[to]);
      ASSERT_EQ(verify(game, solver.strategy(game)), found.verdict);
    }
  }
}

TEST(Bounds, ThatDoNotHoldAreFound) {
  Random random(39);
  for (int round = 0; round < 100; ++round) {
    SCOPED_TRACE(round);
    const Track track(random, false, false, 4);
    const std::vector<std::int64_t> truth = track.scores(true, false);
    std::vector<Interval> known = loosened(truth, true, random);
    const int start = std::min(static_cast<int>(truth.size()) - 1, 5);
    const BoundedCollector game{{{{&track.arena, start}, &track}}, &known};
    ASSERT_FALSE(find_mistake(game));
    const int wrong = track.reach[start].empty() ? start : *track.reach[start].rbegin();
    known[wrong] = round % 2 == 0 ? Interval{truth[wrong] + 1, INT64_MAX}
                                  : Interval{INT64_MIN, truth[wrong] - 1};
    const auto mistake = find_mistake(game);
    ASSERT_TRUE(mistake);
    EXPECT_EQ(mistake->first.vertex, wrong);
    EXPECT_NE(mistake->description.find("gets " + std::to_string(truth[wrong])), std::string::npos);
    EXPECT_THROW(solve(game), MistakeInRules);
  }
}

struct UnboundedKalah : Kalah {
  using Kalah::Kalah;
  static constexpr Hints hints{};
};

TEST(Bounds, OfKalahHoldAndSaveNodes) {
  EXPECT_FALSE(find_mistake(Kalah(3, 2), 5000));
  const auto with = solve(Kalah(6, 2), {.threads = 1});
  const auto without = solve(UnboundedKalah(6, 2), {.threads = 1});
  EXPECT_EQ(with.value, without.value);
  EXPECT_LT(with.statistics.nodes, without.statistics.nodes);
}

/// Connect Four by its rules alone, on a grid of characters.
class PlainFour {
public:
  PlainFour(int width, int height) : columns_(width), height_(height) {}

  bool has_room(int column) const { return std::ssize(columns_[column]) < height_; }
  int row_of(int column) const { return static_cast<int>(columns_[column].size()); }

  /// Returns whether the stone makes a line.
  bool drop(int column) {
    const int row = row_of(column);
    const char stone = stones_++ % 2 == 0 ? 'x' : 'o';
    columns_[column] += stone;
    const auto run = [&](int right, int up) {
      int length = 0;
      while (at(column + right * (length + 1), row + up * (length + 1)) == stone)
        ++length;
      return length;
    };
    return std::ranges::any_of(std::array{-1, 0, 1},
                               [&](int up) { return run(1, up) + run(-1, -up) >= 3; }) ||
           run(0, -1) >= 3;
  }

  int score() {
    if (const auto known = scores_.find(columns_); known != scores_.end())
      return known->second;
    std::optional<int> best;
    for (int column = 0; column < std::ssize(columns_) && best != 1; ++column)
      if (has_room(column)) {
        best = std::max(best.value_or(-1), drop(column) ? 1 : -score());
        columns_[column].pop_back();
        --stones_;
      }
    return scores_[columns_] = best.value_or(0);
  }

private:
  char at(int column, int row) const {
    return column >= 0 && column < std::ssize(columns_) && row >= 0 && row < row_of(column)
               ? columns_[column][row]
               : ' ';
  }

  std::vector<std::string> columns_;
  int height_;
  int stones_ = 0;
  std::map<std::vector<std::string>, int> scores_;
};

// One solver answers for each board, so positions that the key wrongly takes for one would show.
TEST(ConnectFourExample, AgreesWithThePlainRules) {
  Random random(40);
  int bounded = 0;
  for (const auto& [width, height] : {std::pair(7, 6), {6, 7}, {9, 4}, {5, 5}, {8, 7}, {4, 4}}) {
    const Board board(width, height);
    Solver<ConnectFour> solver({.threads = 1});
    for (int round = 0; round < 60; ++round) {
      PlainFour plain(width, height);
      ConnectFour game{&board};
      while (game.safe() != 0 && game.verdict() == Verdict::Unknown) {
        if (std::popcount(game.empty()) <= 12) {
          const int score = plain.score();
          const auto [least, most] = game.bounds();
          const detail::Bounds bounds = detail::bounds_of(least, most);
          ASSERT_TRUE(bounds.lower <= score && score <= bounds.upper);
          ASSERT_EQ(solver.solve(game).verdict, detail::verdict_of(score));
          bounded += most == Verdict::Lose ? 1 : 0;
        }
        const auto cell_of = [&](int column) {
          return Bits{1} << (column * board.stride + plain.row_of(column));
        };
        int column = random.below(width);
        while (!plain.has_room(column) || (cell_of(column) & game.safe()) == 0)
          column = random.below(width);
        game.play(cell_of(column));
        ASSERT_FALSE(plain.drop(column));
      }
    }
  }
  EXPECT_GT(bounded, 30);
  const Board small(5, 4);
  EXPECT_FALSE(find_mistake(ConnectFour{&small}, 5000));
}

} // namespace
} // namespace whowins::testing
