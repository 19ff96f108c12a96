// Scores, lengths, further turns and tables, against their definitions.
#include "track.hpp"

#include <whowins/mistakes.hpp>
#include <whowins/table.hpp>

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

template <class G>
void expect_lengths(const Track& track, bool misere, Random& random) {
  const std::vector<std::int64_t> truth = track.scores(false, misere);
  const auto at = [&track](int vertex) { return G{Runner{{&track.arena, vertex}, &track}}; };
  const auto length = [&truth](int vertex) {
    return truth[vertex] == 0 ? std::nullopt
                              : std::optional<std::uint64_t>(1000 - std::abs(truth[vertex]));
  };
  Solver<G> solver({.threads = 1}, {.misere = misere});
  for (int round = 0; round < 4; ++round) {
    const int start = random.below(static_cast<int>(truth.size()));
    const auto found =
        solver.solve(at(start), {.moves = true, .line = true, .length = round % 2 == 0});
    ASSERT_EQ(found.verdict, detail::verdict_of(truth[start]));
    ASSERT_EQ(found.length, length(start));
    ASSERT_TRUE(found.line_is_best);
    ASSERT_EQ(found.line.size(), length(start).value_or(found.line.size()));
    for (const auto& [to, verdict] : found.moves)
      ASSERT_EQ(verdict, detail::verdict_of(track.sign(start, to) * truth[to]));
    ASSERT_EQ(verify(at(start), solver.strategy(at(start)), {.misere = misere}), found.verdict);

    const Table<G> all({at(start)}, {}, {.misere = misere});
    for (std::size_t index = 0; index < all.size(); ++index) {
      const int vertex = all.position(index).vertex;
      const auto row = all[at(vertex)];
      ASSERT_EQ(row.verdict, detail::verdict_of(truth[vertex]));
      ASSERT_EQ(row.length, length(vertex));
      if (row.best_move) {
        ASSERT_EQ(track.sign(vertex, *row.best_move) * truth[*row.best_move],
                  truth[vertex] + detail::sign(truth[vertex]));
      }
    }
  }
}

TEST(Lengths, AgreeWithMinimaxOnCyclesMiserePlayAndFurtherTurns) {
  Random random(29);
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Track track(random, round % 2 == 0, round % 3 == 0, 0);
    if (round % 3 == 0)
      expect_lengths<JudgedRunner>(track, false, random);
    else
      expect_lengths<Runner>(track, round % 3 == 1, random);
  }
}

TEST(Scores, AgreeWithMinimaxAndOnlyTheTrueValueVerifies) {
  Random random(30);
  for (int round = 0; round < 600; ++round) {
    SCOPED_TRACE(round);
    const Track track(random, round % 2 == 0, false, round % 3 == 0 ? 1'000'000'000 : 4);
    const std::vector<std::int64_t> truth = track.scores(true, false);
    Solver<Collector> solver({.threads = 1});
    for (int question = 0; question < 3; ++question) {
      Collector game{{{&track.arena, random.below(static_cast<int>(truth.size()))}, &track}};
      const std::int64_t value = truth[game.vertex];
      const auto found = solver.solve(game, {.moves = true, .line = true});
      ASSERT_EQ(found.value, value);
      ASSERT_EQ(table<Collector>({game})[game].value, value);
      for (std::size_t index = 0; const int to : game.moves())
        ASSERT_EQ(found.move_values[index++],
                  game.gain(to) + track.sign(game.vertex, to) * truth[to]);

      std::string strategy = solver.strategy(game);
      ASSERT_EQ(verify(game, strategy), detail::verdict_of(value));
      const std::size_t claim = strategy.find("scored ") + 7;
      strategy.replace(claim, std::to_string(value).size(),
                       std::to_string(question % 2 == 0 ? value - 1 : value + 1));
      ASSERT_THROW(verify(game, strategy), InputError);

      std::int64_t lead = 0;
      for (const int first = game.player(); const int to : found.line) {
        lead += game.player() == first ? game.gain(to) : -game.gain(to);
        game.play(to);
      }
      ASSERT_EQ(lead, value);
    }
  }
}

/// Take a coin from either end.
struct Coins {
  using Move = bool;
  const std::vector<std::int64_t>* row;
  std::size_t first = 0;
  std::size_t end = row->size();

  std::vector<Move> moves() const {
    return first < end ? std::vector{false, true} : std::vector<Move>();
  }
  std::int64_t gain(Move last) const { return (*row)[last ? end - 1 : first]; }
  void play(Move last) { last ? --end : ++first; }
  void encode(Encoder& out) const { out << first << end; }
};

TEST(Scores, OfALongRowOfCoinsAreRightOnAnyNumberOfThreads) {
  Random random(31);
  std::vector<std::int64_t> row(150);
  std::ranges::generate(row, [&random] { return 1000LL * random.below(1'000'000'000); });
  std::vector<std::int64_t> lead(row.size() + 1);
  for (std::size_t size = 1; size <= row.size(); ++size)
    for (std::size_t first = 0; first + size <= row.size(); ++first)
      lead[first] = std::max(row[first] - lead[first + 1], row[first + size - 1] - lead[first]);
  for (const unsigned threads : {1U, 3U})
    EXPECT_EQ(solve(Coins{&row}, {.threads = threads}).value, lead[0]);
}

struct Mill {
  using Move = int;
  int place = 0;

  static std::array<Move, 1> moves() { return {1}; }
  int gain(Move /*move*/) const { return place; }
  void play(Move /*move*/) { place = 1 - place; }
  void encode(Encoder& out) const { out << place; }
};

TEST(Scores, ThatCanBeGainedForEverAreRefused) {
  EXPECT_THROW(solve(Mill{}), std::invalid_argument);
  EXPECT_THROW(table<Mill>({{}}), std::invalid_argument);
}

std::vector<int> take(int heap) {
  std::vector<int> left{heap - 1, heap - 3, heap - 4};
  std::erase_if(left, [](int size) { return size < 0; });
  return left;
}

TEST(Tables, TakePlainValuesAndSayWhatIsMissing) {
  EXPECT_EQ(solve(10, take).move, 9);
  const auto heaps = table<int>({10}, take);
  EXPECT_EQ(heaps.size(), 11U);
  EXPECT_EQ(heaps[10].length, 5U);
  EXPECT_EQ(heaps[5].grundy, 3U);
  EXPECT_THROW(heaps[11], std::out_of_range);

  const auto ring =
      table<int>({1}, [](int at) { return at == 0 ? std::vector<int>() : std::vector{0, 1}; });
  EXPECT_EQ(ring[1].verdict, Verdict::Win);
  EXPECT_EQ(ring[1].grundy_missing, "play from here can repeat");

  const auto cut = table<int>({3, 100'000}, take, {.nodes = 50});
  EXPECT_EQ(cut.stop_reason(), StopReason::Nodes);
  EXPECT_EQ(cut[3].verdict, Verdict::Win);
  EXPECT_EQ(cut[70'000].verdict, Verdict::Unknown);
}

TEST(Tables, OfSumsAgreeWithTheSolver) {
  Random random(32);
  for (int round = 0; round < 200; ++round) {
    const Arena arena = Arena::random(random, 12, round % 2 == 0, false);
    const TokenSum sum{{&arena, {random.below(12), random.below(12)}}};
    const auto row = table<TokenSum>({sum})[sum];
    const auto found = Solver<Tokens>().solve(sum, {.moves = true, .grundy = round % 2 == 1});
    ASSERT_EQ(row.verdict, found.verdict);
    ASSERT_TRUE(round % 2 == 0 || row.grundy == found.grundy);
    ASSERT_TRUE(!row.best_move ||
                std::ranges::count(found.moves, std::pair(*row.best_move, row.verdict)) > 0);
  }
}

TEST(Lengths, ALineSaysIfItWasCutShort) {
  const Arena arena = [] {
    Arena heaps{std::vector<std::vector<int>>(40), std::vector<Verdict>(40)};
    for (int heap = 0; heap < 40; ++heap)
      heaps.arcs[heap] = take(heap);
    return heaps;
  }();
  const TokenSum many{{&arena, {39, 38, 37, 36, 35, 34, 33}}};
  const auto found = Solver<TokenSum>({.threads = 1}).solve(many, {.line = true});
  EXPECT_FALSE(found.line_is_best || found.length);
  EXPECT_EQ(found.line.size() % 2 == 1, found.verdict == Verdict::Win);
}

} // namespace
} // namespace whowins::testing
