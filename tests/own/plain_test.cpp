// Games that are one function of plain values, with and without `splits`, against their
// definitions.
#include "arena.hpp"

#include <whowins/table.hpp>

#include <gtest/gtest.h>

#include <map>
#include <numeric>

namespace whowins::testing {
namespace {

/// A type that only its own `<<` can encode. The remark is no part of the position.
struct Remarked {
  int vertex;
  int remark;

  friend Encoder& operator<<(Encoder& out, const Remarked& value) { return out << value.vertex; }
};

/// Its `==` comes from the range, and leaves out a field that its `<<` writes.
struct Extended : std::vector<Extended> {
  int vertex;

  friend Encoder& operator<<(Encoder& out, const Extended& value) { return out << value.vertex; }
};

/// Plays a random arena on values that `name` gives to its vertices, and `vertex_of` reads.
template <class Name, class VertexOf>
void expect_table_of(Name name, VertexOf vertex_of, Random& random) {
  using Value = decltype(name(0));
  const Arena arena = Arena::random(random, random.between(1, 150), random.chance(1, 2), false);
  const bool misere = random.chance(1, 4);
  const std::vector<Verdict> truth = arena.verdicts(misere);
  const auto options = [&](const Value& value) {
    return arena.arcs[vertex_of(value)] | std::views::transform(name);
  };
  // A run of starts with a gap in it, and one of them twice.
  std::vector<Value> starts;
  for (int vertex = random.below(static_cast<int>(truth.size())); vertex < std::ssize(truth);
       vertex += random.chance(1, 20) ? 2 : 1)
    starts.push_back(name(vertex));
  starts.push_back(starts.front());

  const auto rows = table(starts, options, {}, {.misere = misere});
  const Table<Token> by_class({{&arena, vertex_of(starts.front())}}, {}, {.misere = misere});
  std::set<int> seen;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const int vertex = vertex_of(rows.position(index));
    ASSERT_TRUE(seen.insert(vertex).second);
    const Row<Value> row = rows[name(vertex)];
    ASSERT_EQ(row.verdict, truth[vertex]);
    ASSERT_EQ(row.best_move.has_value(), !arena.arcs[vertex].empty());
    if (row.best_move) {
      ASSERT_GT(std::ranges::count(arena.arcs[vertex], vertex_of(*row.best_move)), 0);
      ASSERT_EQ(rows[*row.best_move].verdict, opposite(row.verdict));
      ASSERT_EQ(rows[*row.best_move].length.value_or(0) + 1, row.length.value_or(1));
    }
    if (by_class.contains({&arena, vertex})) {
      ASSERT_EQ(row.length, (by_class[{&arena, vertex}].length));
      ASSERT_EQ(row.grundy, (by_class[{&arena, vertex}].grundy));
    }
    if (row.grundy) {
      ASSERT_EQ(row.grundy == 0, row.verdict == Verdict::Lose);
    }
  }
  ASSERT_FALSE(rows.contains(name(static_cast<int>(truth.size()))));
}

TEST(PlainTables, AgreeWithTheDefinitionsForEachKindOfValue) {
  Random random(41);
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    expect_table_of([](int at) { return at - 70; }, [](int value) { return value + 70; }, random);
    // These have the same low half, and the next have few tags.
    expect_table_of([](int at) { return std::int64_t{at} << 40U; },
                    [](std::int64_t value) { return static_cast<int>(value >> 40U); }, random);
    expect_table_of([](int at) { return std::array{at % 7, at / 7 << 16U}; },
                    [](std::array<int, 2> value) { return value[0] + (value[1] >> 16U) * 7; },
                    random);
    expect_table_of([](int at) { return std::string(at, '\0'); },
                    [](const std::string& value) { return static_cast<int>(value.size()); },
                    random);
    expect_table_of([round](int at) { return Remarked{at, round}; },
                    [](Remarked value) { return value.vertex; }, random);
    expect_table_of([](int at) { return Extended{{}, at}; },
                    [](const Extended& value) { return value.vertex; }, random);
  }
}

using Parts = std::vector<int>;

/// Each heap has a few options, of up to three smaller heaps. With cycles, a move may also lead to
/// any one heap but the largest, so that the sums stay few.
struct HeapRules {
  std::vector<std::vector<Parts>> options;

  HeapRules(Random& random, bool has_cycles) : options(8) {
    for (int heap = 1; heap < std::ssize(options); ++heap)
      for (int count = random.below(4); count > 0; --count) {
        Parts& parts = options[heap].emplace_back();
        if (has_cycles && heap < 3 && random.chance(1, 2))
          parts.push_back(random.below(3));
        else
          for (int left = heap - 1, most = random.below(4); most > 0 && left >= 0; --most)
            left -= 1 + parts.emplace_back(random.between(0, left));
      }
  }

  /// The game on whole sums. `numbers` gives the vertex of each.
  Arena arena(std::map<Parts, int>& numbers) const {
    std::deque<Parts> sums;
    const auto number_of = [&](Parts sum) {
      std::ranges::sort(sum);
      if (numbers.emplace(sum, sums.size()).second)
        sums.push_back(sum);
      return numbers[sum];
    };
    for (int heap = 0; heap < std::ssize(options); ++heap)
      number_of({heap});
    Arena whole;
    while (whole.arcs.size() < sums.size()) {
      const Parts& sum = sums[whole.arcs.size()];
      whole.arcs.emplace_back();
      for (std::size_t moved = 0; moved < sum.size(); ++moved)
        for (Parts after : options[sum[moved]]) {
          for (std::size_t other = 0; other < sum.size(); ++other)
            if (other != moved)
              after.push_back(sum[other]);
          whole.arcs.back().push_back(number_of(after));
        }
    }
    whole.given.resize(sums.size());
    return whole;
  }
};

TEST(Splits, AgreeWithTheGameOnWholeSums) {
  Random random(42);
  for (int round = 0; round < 400; ++round) {
    SCOPED_TRACE(round);
    const HeapRules rules(random, round % 3 == 0);
    const bool misere = round % 4 == 0;
    std::map<Parts, int> numbers;
    const std::vector<Verdict> truth = rules.arena(numbers).verdicts(misere);
    const auto function = splits([&rules](int heap) { return rules.options[heap]; });
    const auto expect_best = [&](int heap, Verdict verdict, std::optional<Parts> move) {
      ASSERT_EQ(verdict, truth[heap]);
      ASSERT_EQ(move.has_value(), !rules.options[heap].empty());
      if (move) {
        ASSERT_GT(std::ranges::count(rules.options[heap], *move), 0);
        std::ranges::sort(*move);
        ASSERT_EQ(truth[numbers.at(*move)], opposite(verdict));
      }
    };

    const auto rows = table(std::vector{7, 6}, function, {}, {.misere = misere});
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const Row<Parts> row = rows[rows.position(index)];
      expect_best(rows.position(index), row.verdict, row.best_move);
    }
    using G = PlainGame<int, std::remove_const_t<decltype(function)>>;
    Solver<G> solver({.threads = 1}, {.misere = misere});
    for (const int heap : {random.below(8), 7, 6}) {
      const G game = G::of(heap, &function);
      const auto found = solver.solve(game, {.line = true, .grundy = true});
      expect_best(heap, found.verdict, found.move);
      if (found.verdict != Verdict::Draw) {
        ASSERT_EQ(found.line.size() % 2 == 1, (found.verdict == Verdict::Win) != misere);
      }
      if (rows.contains(heap) && rows[heap].grundy) {
        ASSERT_EQ(found.grundy, rows[heap].grundy);
      }
      ASSERT_EQ(verify(game, solver.strategy(game), {.misere = misere}), found.verdict);
    }
  }
}

const auto kayles_options = splits([](int pins) {
  std::vector<std::pair<int, int>> options;
  for (const int hit : {1, 2})
    for (int before = 0; before + hit <= pins; ++before)
      options.emplace_back(before, pins - hit - before);
  return options;
});

TEST(Splits, GiveTheLineOfASumFromItsGrundyValues) {
  using G = PlainGame<int, std::remove_const_t<decltype(kayles_options)>>;
  const auto quick = Solver<G>().solve(G::of(40, &kayles_options), {.line = true});
  EXPECT_EQ(quick.line.size() % 2, 1);
  EXPECT_FALSE(quick.line_is_best);
  EXPECT_LT(quick.statistics.nodes, 100);

  const auto best = Solver<G>().solve(G::of(9, &kayles_options), {.line = true, .length = true});
  EXPECT_TRUE(best.line_is_best);
  EXPECT_EQ(best.line.size(), best.length);
  const Parts move = solve(1000, kayles_options).move.value();
  const auto rows = table(move, kayles_options);
  EXPECT_EQ(rows[move[0]].grundy, rows[move[1]].grundy);
}

// The parts here are far more than the moves, so the sweep is given up, and a search takes over.
TEST(Splits, AreSearchedWhereTheyAreTooManyToSweep) {
  const auto climb = splits([](int height) {
    return height == 0 ? std::vector<Parts>() : std::vector<Parts>{{height + 1}, {}};
  });
  EXPECT_EQ(solve(1, climb).move, Parts());
}

TEST(PlainTables, CallTheFunctionOnceForEachRowAndNotToReadOne) {
  int calls = 0;
  const auto take = [&calls](int heap) {
    ++calls;
    return std::views::iota(std::max(heap - 3, 0), heap);
  };
  const auto rows = table(std::vector{5000}, take);
  for (int heap = 1; heap <= 5000; heap += 4)
    ASSERT_EQ(rows[heap].best_move, heap - 1);
  EXPECT_EQ(calls, 5001);
}

} // namespace
} // namespace whowins::testing
