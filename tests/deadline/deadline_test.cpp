// Gives every game and every question a large input. No stretch of work between two looks at the
// deadline may be longer than a few plain passes over that input, and each must end soon after its
// limit.
#include "work_clock.hpp"

#include "games/game.hpp"

#include <whowins/partisan.hpp>
#include <whowins/session.hpp>
#include <whowins/table.hpp>

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

constexpr std::uint32_t size = 300'000;
constexpr std::uint64_t most_blocks = 10 * std::uint64_t{size};
constexpr double latest = 0.25;

Limits within(double seconds) {
  return {std::chrono::duration<double>(seconds), std::size_t{1} << 30U, 1};
}

/// `work` may end in either way. After the limit it only winds up, and lists the answer's rows.
template <class Work>
void expect_punctual(double seconds, Work work) {
  const WorkMeter meter(most_blocks, seconds);
  try {
    work(within(seconds));
  } catch (const Interrupted&) { // NOLINT(bugprone-empty-catch)
  }
  EXPECT_LT(meter.seconds(), seconds + latest);
  EXPECT_EQ(meter.long_stretches(), "");
}

struct Case {
  std::string name;
  std::string game;
  std::function<std::string()> input;
  Options options{};
};

std::function<std::string()> generated(const std::string& game, const Options& sizes) {
  return [=] {
    input::Settings settings(games::game_named(game).sizes);
    for (const auto& [name, value] : sizes)
      settings.set(name, value);
    Random random(1);
    return games::game_named(game).generate(settings, random);
  };
}

/// `row` formats the numbers i, j and k: the row's own, the next, and one from further on.
std::function<std::string()> rows(const std::string& row, const std::string& head = "",
                                  const std::string& tail = "") {
  const auto count =
      static_cast<std::uint32_t>(size / std::max<std::ptrdiff_t>(std::ranges::count(row, '\n'), 1));
  return [=] {
    std::string text = head;
    for (std::uint32_t i = 0; i < count; ++i)
      text += fmt::format(fmt::runtime(row), fmt::arg("i", i), fmt::arg("j", (i + 1) % count),
                          fmt::arg("k", (i * std::uint64_t{7919} + 3) % count));
    return text + tail;
  };
}

std::vector<Case> cases() {
  const std::string many = std::to_string(size);
  const std::string fewer = std::to_string(size / 4);
  const auto edges = generated("geography", {{"size", fewer}, {"edges", many}});
  const auto arcs = generated("token", {{"size", fewer}, {"edges", many}});
  const auto between = [](const auto& first, const auto& second) {
    return [=] { return first() + second(); };
  };
  return {
      {"long_battle", "dance", generated("dance", {{"size", "5000"}, {"turns", many}})},
      {"wide_battle", "dance", [] { return "800 5\n0 0\n0 1\n1 2\n2 2\n2 3\n"; }},
      {"long_walk", "devu", rows("{j} ", many + '\n')},
      {"board", "zcut", generated("zcut", {{"size", "14"}, {"coins", many}})},
      {"undirected_edge", "geography", edges},
      {"undirected_vertex", "geography", edges, {{"vertex", ""}}},
      {"directed_edge", "geography", arcs},
      {"directed_vertex", "geography", arcs, {{"vertex", ""}}},
      {"bipartite", "geography", rows("a{i} b{i}\na{j} b{i}\na{k} b{i}\n")},
      {"bridges", "geography", rows("a{i} b{i}\nb{i} c{i}\nc{i} a{i}\na{i} a{j}0\n")},
      {"cycles", "geography", rows("a{i} b{i}\nb{i} a{i}\na{i} a{j}\n"), {{"directed", ""}}},
      {"token", "token", arcs},
      {"dot", "token", rows("{i} -> {k}\n", "digraph {\n", "}\n")},
      {"gml", "token",
       between(rows("node [ id {i} ]\n", "graph [\n"),
               rows("edge [ source {i} target {k} ]\n", "", "]\n"))},
      {"graphml", "token",
       between(rows("<node id='{i}'/>", "<graphml><graph>"),
               rows("<edge source='{i}' target='{k}'/>", "", "</graph></graphml>"))},
      {"json", "token",
       between(rows(R"({{"id":{i}}},)", R"({"nodes":[)", R"({"id":-1}],"links":[)"),
               rows(R"({{"source":{i},"target":{k}}},)", "", R"({"source":0,"target":0}]})"))},
      {"adjacency", "token", rows("{i} {j} {k}\n"), {{"format", "adjacency"}}},
      {"words", "words", generated("words", {{"size", many}, {"letters", "26"}})},
      {"words_by_pairs",
       "words",
       generated("words", {{"size", many}, {"letters", "26"}}),
       {{"overlap", "2"}, {"start", "ab"}, {"no-dead-ends", ""}, {"match", "^(.+)+$"}}},
  };
}

class BuiltInGame : public ::testing::TestWithParam<Case> {};

TEST_P(BuiltInGame, LooksAtTheDeadlineInEveryPhase) {
  const auto& [name, game, make_input, options] = GetParam();
  const std::string input = make_input();
  std::optional<Position> position;
  for (const double seconds : {0.01, 1000.0})
    expect_punctual(seconds, [&](const Limits& limits) {
      position.emplace(game, Input::text(input), options, limits);
    });
  ASSERT_TRUE(position);

  for (const double seconds : {0.0, 0.02, 1.0}) {
    for (const Question question : {Question{}, {.moves = true, .explain = true, .resist = true}})
      expect_punctual(seconds, [&](const Limits& limits) { ask(*position, question, limits); });
    expect_punctual(seconds, [&](const Limits& limits) { Session(limits).prove(*position); });
    Report rows; // Freeing them is the caller's work.
    if (games::game_named(game).starts != games::Game::Starts::Never)
      expect_punctual(seconds, [&](const Limits& limits) {
        rows = ask(*position, {.moves = true, .every_start = true}, limits);
      });
  }
}

INSTANTIATE_TEST_SUITE_P(, BuiltInGame, ::testing::ValuesIn(cases()),
                         [](const auto& test) { return test.param.name; });

TEST(BuiltInGames, EachHasACase) {
  const std::vector<Case> all = cases();
  for (const games::Game* game : games::registry)
    EXPECT_NE(std::ranges::find(all, game->name(), &Case::game), all.end()) << game->name();
}

/// A move leaves any smaller heap, and with `circular` any other.
template <bool is_sum>
struct Heap {
  using Move = std::uint64_t;
  static constexpr Hints hints{.parts = is_sum};
  std::uint64_t left;
  std::uint64_t circular = 0;

  auto moves() const {
    return std::views::iota(Move{0}, circular > 0 ? circular : left) |
           std::views::transform(
               [this](Move move) { return circular > 0 ? move : left - 1 - move; });
  }
  void play(Move move) { left = move; }
  void encode(Encoder& out) const { out << left; }
  std::vector<Heap> parts() const { return {*this}; }
};

template <class G>
void expect_punctual_answers(const G& game) {
  for (const double seconds : {0.0, 0.3}) {
    for (const Wanted wanted :
         {Wanted{}, {.moves = true, .line = true}, {.grundy = true}, {.length = true}})
      expect_punctual(seconds,
                      [&](const Limits& limits) { Solver<G>(limits).solve(game, wanted); });
    expect_punctual(seconds, [&](const Limits& limits) { Solver<G>(limits).strategy(game); });
    expect_punctual(seconds, [&](const Limits& limits) { table(std::vector{game}, limits); });
  }
}

TEST(OwnGame, LooksAtTheDeadlineWithinAWidePosition) {
  for (const std::uint64_t width : {std::uint64_t{3000}, std::uint64_t{size / 4}, UINT64_MAX / 2}) {
    SCOPED_TRACE(width);
    expect_punctual_answers(Heap<false>{width});
    expect_punctual_answers(Heap<true>{width});
    expect_punctual_answers(Heap<false>{0, width});
  }
}

/// Left may lower the heap, and Right may empty it.
struct PartisanHeap : Heap<true> {
  auto moves(Side side) const {
    return std::views::iota(Move{0}, side == Side::Left ? left : std::min<Move>(left, 1));
  }
  std::vector<PartisanHeap> parts() const { return {*this}; }
};

TEST(OwnGame, LooksAtTheDeadlineInAPartisanSum) {
  for (const std::uint64_t width : {std::uint64_t{3000}, std::uint64_t{size / 4}, UINT64_MAX / 2})
    for (const double seconds : {0.0, 0.3}) {
      SCOPED_TRACE(width);
      const PartisanHeap game{{width}};
      expect_punctual(seconds, [&](const Limits& limits) { solve(game, Side::Left, limits); });
      expect_punctual(seconds, [&](const Limits& limits) {
        try {
          canonical_form(game, limits);
        } catch (const std::overflow_error&) { // NOLINT(bugprone-empty-catch): it is too deep.
        }
      });
    }
}

} // namespace
} // namespace whowins::testing
