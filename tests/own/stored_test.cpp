// Strategies and checkpoints of a game of one's own.
#include "../../bench/games/hinted.hpp"
#include "../../bench/games/partisan.hpp"
#include "../../examples/kalah.hpp"
#include "arena.hpp"

#include <whowins/table.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace whowins::testing {
namespace {

namespace fs = std::filesystem;

std::string content_of(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

template <class Work>
std::string refusal_of(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Strategy, IsRejectedInEachWayThatItCanFail) {
  using enum Verdict;
  const Arena arena{{{1, 2, 3, 4}, {}, {0}, {1}, {}}, {Unknown, Unknown, Unknown, Unknown, Draw}};
  const auto check = [&](const std::string& body, const char* heading = "whowins strategy 1\n") {
    return refusal_of([&] { verify(JudgedToken{{&arena, 0}}, heading + body); });
  };
  EXPECT_EQ(check("normal Win\r\n0\r\nend\r\n"), "accepted");
  EXPECT_EQ(check("normal Win\n1\nend"), "strategy:3: it lets play go on for ever");
  EXPECT_EQ(check("normal Win\n2\nend"), "strategy:3: it loses a game");
  EXPECT_EQ(check("normal Win\n3\nend"), "strategy:3: it only draws a game");
  EXPECT_EQ(check("normal Win\n4\nend"), "strategy:3: it makes a move that does not exist");
  EXPECT_EQ(check("normal Draw\n3\nend"), "strategy:3: it loses a game");
  EXPECT_EQ(check("normal Lose\nend"), "strategy:2: it loses a game");
  EXPECT_EQ(check("normal Win\nend"), "strategy:3: expected a move");
  EXPECT_EQ(check("normal Win\n0 0\nend"), "strategy:3: expected the end");
  EXPECT_EQ(check("normal Unknown\nend"), "strategy:2: expected Win, Lose or Draw");
  EXPECT_EQ(check("misere Win\n0\nend"), "strategy:2: it is not for normal play");
  EXPECT_EQ(check("", "whowins strategy 2"), "strategy:1: expected 'whowins strategy 1'");
}

TEST(Strategy, NoChoiceOfMovesProvesAFalseVerdict) {
  Random random(17);
  int accepted = 0;
  for (int round = 0; round < 6000; ++round) {
    const Arena arena = Arena::random(random, 7, true, true);
    const auto claim = static_cast<Verdict>(random.between(1, 3));
    std::string text = "whowins strategy 1 normal " + std::string(to_string(claim));
    for (int moves = random.below(4); moves > 0; --moves)
      text += " " + std::to_string(random.below(2));
    if (refusal_of([&] { verify(JudgedToken{{&arena, 6}}, text + " end"); }) == "accepted") {
      ASSERT_EQ(claim, arena.verdicts(false)[6]);
      ++accepted;
    }
  }
  EXPECT_GT(accepted, 100);
}

/// Each move of the first player takes a different power of two, or nothing. So each position is
/// reached with exponentially many leads.
struct Doubling {
  using Move = std::int64_t;
  int left;

  std::vector<Move> moves() const {
    return left > 0 ? std::vector<Move>{1, 0} : std::vector<Move>();
  }
  std::int64_t gain(Move take) const { return take << (left - 1) / 2; }
  void play(Move /*take*/) { --left; }
  void encode(Encoder& out) const { out << left; }
};

struct DoublingInReverse : Doubling {
  std::vector<Move> moves() const {
    return left > 0 ? std::vector<Move>{0, 1} : std::vector<Move>();
  }
};

TEST(Strategy, ForPointsEntersNoPositionMoreThanTwice) {
  const auto expect_short = []<class G>(const G& game) {
    const std::string strategy = Solver<G>({.nodes = 1'000'000}).strategy(game);
    // In each of two walks, a position gets at most two moves and one promise.
    EXPECT_LE(std::ranges::count_if(strategy, [](char c) { return c == ' ' || c == '\n'; }),
              6 + 2 * 3 * game.left);
    EXPECT_EQ(verify(game, strategy), solve(game).verdict);
  };
  expect_short(Doubling{81});
  expect_short(DoublingInReverse{{81}});
}

/// Any move may have a gain, even one that lies on a cycle.
struct Gambler : Token {
  const std::vector<int>* gains;
  int gain(Move to) const { return (*gains)[vertex * arena->arcs.size() + to]; }
};

TEST(Strategy, ExistsWhereverThereIsAValueThoughACycleHasGains) {
  Random random(18);
  int without_sweep = 0;
  for (int round = 0; round < 3000; ++round) {
    SCOPED_TRACE(round);
    const Arena arena = Arena::random(random, 6, true, false);
    std::vector<int> gains(36);
    std::ranges::generate(gains, [&] { return random.chance(1, 2) ? 0 : random.between(-4, 4); });
    const Gambler game{{&arena, 5}, &gains};
    Solver<Gambler> solver;
    std::optional<std::int64_t> value;
    try {
      value = solver.solve(game).value;
      table<Gambler>({game});
    } catch (const std::invalid_argument&) {
      without_sweep += value ? 1 : 0;
    }
    if (!value)
      continue;
    ASSERT_EQ(Solver<Gambler>().solve(game, {.line = true}).value, value);
    std::string strategy = solver.strategy(game);
    ASSERT_EQ(verify(game, strategy), detail::verdict_of(*value));
    strategy.replace(strategy.find("scored ") + 7, std::to_string(*value).size(),
                     std::to_string(*value + (round % 2 == 0 ? 1 : -1)));
    ASSERT_THROW(verify(game, strategy), InputError);
  }
  EXPECT_GT(without_sweep, 200);
}

TEST(Strategy, NoMovesAndPromisesProveAFalseValue) {
  Random random(19);
  int accepted = 0;
  for (int round = 0; round < 1000; ++round) {
    const Arena arena = Arena::random(random, 4, true, false);
    std::vector<int> gains(16);
    std::ranges::generate(gains, [&] { return random.between(-1, 1); });
    std::set<int> proven;
    for (int attempt = 0; attempt < 30; ++attempt) {
      const int claim = random.between(-2, 2);
      std::string text = "whowins strategy 3 scored " + std::to_string(claim);
      for (int numbers = random.below(6); numbers > 0; --numbers)
        text += " " + std::to_string(random.below(2));
      if (refusal_of([&] { verify(Gambler{{&arena, 3}, &gains}, text + " end"); }) == "accepted")
        proven.insert(claim);
    }
    if (proven.empty())
      continue;
    ASSERT_EQ(proven.size(), 1U);
    try {
      ASSERT_EQ(solve(Gambler{{&arena, 3}, &gains}).value, *proven.begin());
      ++accepted;
    } catch (const std::invalid_argument&) {
      continue; // It has no value to compare.
    }
  }
  EXPECT_GT(accepted, 50);
}

class TableCheckpoint : public ::testing::Test {
protected:
  using Game = bench::InARow<3, 4, 4>;

  void SetUp() override {
    folder = fs::temp_directory_path() / ("whowins-" + std::to_string(std::random_device()()));
    ASSERT_TRUE(fs::create_directory(folder));
    setup.checkpoint = (folder / "table").string();
  }
  void TearDown() override { fs::remove_all(folder); }

  fs::path folder;
  whowins::Setup setup;
};

TEST_F(TableCheckpoint, ShortRunsAddUpToAVerdict) {
  const auto runs = [this]<class G>(const G& game, Verdict verdict) {
    fs::remove(setup.checkpoint);
    const std::uint64_t nodes = solve(game, {.threads = 1}).statistics.nodes;
    Verdict found = Verdict::Unknown;
    int count = 0;
    for (; found == Verdict::Unknown && count < 20; ++count)
      found = Solver<G>({.threads = 1, .nodes = nodes / 4}, setup).solve(game).verdict;
    EXPECT_EQ(found, verdict);
    return count;
  };
  for (const int count :
       {runs(Game{}, Verdict::Draw), runs(bench::CramSum<4, 5>{}, Verdict::Win)}) {
    EXPECT_GT(count, 1);
    EXPECT_LT(count, 10);
  }
}

TEST_F(TableCheckpoint, KeepsTheSumsAndFormsOfAPartisanGame) {
  const BitGrid grid(5, 7);
  const partisan::Domineering board{&grid, grid.all()};
  const auto whole = solve(board, Side::Right, {.threads = 1});
  const Limits limits{.threads = 1, .nodes = whole.statistics.nodes / 4};
  Verdict found = Verdict::Unknown;
  int count = 0;
  for (; found == Verdict::Unknown && count < 10; ++count)
    found = Solver<partisan::Domineering>(limits, setup).solve(board, Side::Right).verdict;
  EXPECT_EQ(found, whole.verdict);
  EXPECT_GT(count, 1);
}

TEST_F(TableCheckpoint, IsSavedDuringASearch) {
  std::atomic<bool> stop = false;
  const auto on_progress = [&](const Statistics&) { stop = fs::exists(setup.checkpoint); };
  setup.checkpoint_interval = {};
  Solver<bench::Hex<7, 7>> solver(
      {.time = std::chrono::seconds(60), .stop = &stop, .on_progress = on_progress}, setup);
  EXPECT_EQ(solver.solve({}).stop_reason, StopReason::Interrupt);
}

TEST_F(TableCheckpoint, ThatCannotBeSavedDoesNotCostTheVerdict) {
  Solver<Game> solver({}, setup);
  fs::remove_all(folder);
  const auto unsaved = solver.solve({});
  EXPECT_EQ(unsaved.verdict, Verdict::Draw);
  EXPECT_NE(unsaved.checkpoint_error.find(setup.checkpoint), std::string::npos);
  fs::create_directory(folder);
  EXPECT_EQ(solver.solve({}).checkpoint_error, "");
  EXPECT_TRUE(fs::exists(setup.checkpoint));
}

TEST_F(TableCheckpoint, RefusesAndKeepsAFileThatIsNotItsOwn) {
  const auto refusal = [this]<class G>(const G& game) {
    const std::string before = content_of(setup.checkpoint);
    const std::string message = refusal_of([&] { Solver<G>({}, setup).solve(game); });
    EXPECT_EQ(content_of(setup.checkpoint), before);
    return message.substr(std::min(message.size(), setup.checkpoint.size() + 2));
  };
  {
    Solver<Game> holder({}, setup);
    holder.solve({});
    EXPECT_EQ(refusal(Game{}), "is in use by another solve");
  }
  EXPECT_EQ(refusal(bench::InARow<3, 4, 3>{}), "is for another position, or for other rules");
  fs::resize_file(setup.checkpoint, fs::file_size(setup.checkpoint) - 20);
  EXPECT_EQ(refusal(Game{}), "is damaged");
  fs::resize_file(setup.checkpoint, 20);
  EXPECT_EQ(refusal(Game{}), "is damaged");
  std::ofstream(setup.checkpoint) << "my notes";
  EXPECT_TRUE(refusal(Game{}).starts_with("is not a checkpoint"));
}

TEST_F(TableCheckpoint, ReleasedFilesStillOpen) {
  const fs::path released = WHOWINS_RELEASED;
  const auto resume = [&]<class G>(const G& game, const char* name) {
    fs::copy_file(released / name, setup.checkpoint, fs::copy_options::overwrite_existing);
    return Solver<G>({.nodes = 4}, setup).solve(game).verdict;
  };
  EXPECT_EQ(resume(bench::InARow<3, 3, 3>{}, "tic-tac-toe-1.table"), Verdict::Draw);
  EXPECT_EQ(resume(bench::KaylesSum{{40, 0}}, "kayles-1.table"), Verdict::Win);
  EXPECT_EQ(resume(bench::Nim{{1, 3, 5, 7}}, "nim-1.table"), Verdict::Lose);
  EXPECT_EQ(verify(bench::InARow<3, 3, 3>{}, content_of(released / "tic-tac-toe-1.strategy")),
            Verdict::Draw);
  EXPECT_EQ(resume(bench::InARow<3, 3, 3>{}, "tic-tac-toe-2.table"), Verdict::Draw);
  EXPECT_EQ(resume(Kalah(3, 2), "kalah-2.table"), Verdict::Win);
  EXPECT_EQ(verify(Kalah(3, 2), content_of(released / "kalah-2.strategy")), Verdict::Win);
  EXPECT_EQ(verify(Kalah(3, 3), content_of(released / "kalah-3.strategy")), Verdict::Win);
  const BitGrid grid(3, 4);
  fs::copy_file(released / "domineering-3.table", setup.checkpoint,
                fs::copy_options::overwrite_existing);
  EXPECT_EQ(Solver<partisan::Domineering>({.nodes = 4}, setup).canonical_form({&grid, grid.all()}),
            CanonicalForm("-3/2"));
}

} // namespace
} // namespace whowins::testing
