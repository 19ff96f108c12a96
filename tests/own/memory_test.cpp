// The memory limit, for positions and moves that are large or that grow.
#include "base/hash_tables.hpp"
#include "base/platform/machine.hpp"

#include <whowins/table.hpp>

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

constexpr std::size_t memory_limit = std::size_t{32} << 20U;
const Limits limited{.memory = memory_limit, .threads = 1};

struct Taken {
  static inline std::size_t now = 0;
  static inline std::size_t most = 0;
};

/// Counts what the game's own vectors hold, and fails before a broken limit can harm the machine.
template <class T>
struct Counting {
  using value_type = T;

  Counting() = default;
  template <class Other>
  explicit Counting(const Counting<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    if (Taken::now + count * sizeof(T) > 8 * memory_limit)
      throw std::bad_alloc();
    Taken::most = std::max(Taken::most, Taken::now += count * sizeof(T));
    return std::allocator<T>().allocate(count);
  }
  void deallocate(T* items, std::size_t count) {
    Taken::now -= count * sizeof(T);
    std::allocator<T>().deallocate(items, count);
  }
  bool operator==(const Counting&) const = default;
};

using Load = std::vector<int, Counting<int>>;

/// A line of 100,000 moves. Its load grows by `growth` with each, and may be left out of `encode`.
struct Laden {
  using Move = int;
  Load load{};
  std::size_t growth = 0;
  bool encodes_load = true;
  int left = 100'000;

  std::vector<Move> moves() const { return std::vector<Move>(left > 0 ? 1 : 0); }
  void play(Move /*move*/) {
    load.resize(load.size() + growth);
    --left;
  }
  void encode(Encoder& out) const {
    out << left;
    if (encodes_load)
      out << load;
  }
};

struct LadenSum : Laden {
  static constexpr Hints hints{.parts = true};
  std::vector<LadenSum> parts() const { return {*this}; }
};

/// A player may also go back to the start, so that the solver builds a graph. It has no end.
struct LadenTree {
  using Move = int;
  Load path{};

  static std::array<Move, 4> moves() { return {0, 1, 2, 3}; }
  void play(Move move) { path.resize(move == 0 ? 0 : path.size() + 100, move); }
  void encode(Encoder& out) const { out << path; }
};

class MemoryLimit : public ::testing::Test {
protected:
  void SetUp() override { Taken::most = 0; }
  void TearDown() override { EXPECT_LT(Taken::most, 2 * memory_limit); }

  template <class G>
  static void expect_to_stop(const G& game) {
    EXPECT_EQ(Solver<G>(limited).solve(game).stop_reason, StopReason::Memory);
    EXPECT_EQ(table<G>({game}, limited).stop_reason(), StopReason::Memory);
  }
};

TEST_F(MemoryLimit, HoldsForPositionsThatGrowOrAreLarge) {
  for (const Laden& game : {Laden{.growth = 1}, Laden{.growth = 100'000}, Laden{Load(250'000)}}) {
    expect_to_stop(game);
    expect_to_stop(LadenSum{game});
  }
  expect_to_stop(LadenTree{});
}

TEST_F(MemoryLimit, HoldsForWhatIsNotEncoded) {
  if (const Load load(1000); platform::allocated_memory() == 0)
    GTEST_SKIP() << "this allocator cannot be asked";
  expect_to_stop(Laden{.growth = 1, .encodes_load = false});
  expect_to_stop(Laden{.load = Load(250'000), .encodes_load = false});
}

TEST_F(MemoryLimit, HoldsForMovesThatArePositions) {
  const auto switch_off = [](const Load& lamps) {
    std::vector<Load> next;
    for (std::size_t lamp = 0; lamp < lamps.size(); ++lamp)
      if (lamps[lamp] != 0)
        next.emplace_back(lamps)[lamp] = 0;
    return next;
  };
  expect_to_stop(Plain<Load, decltype(switch_off)>{Load(700, 1), &switch_off});
}

TEST_F(MemoryLimit, LetsSmallPositionsAfterALargeOneThrough) {
  const auto shrink = [](const Load& load) {
    const int left = load.size() > 1 ? 20'000 : load.front() - 1;
    return left < 0 ? std::vector<Load>() : std::vector<Load>(1, Load{left});
  };
  EXPECT_EQ(solve(Load(100'000), shrink, limited).verdict, Verdict::Win);
}

TEST_F(MemoryLimit, HoldsWhileAStrategyIsVerified) {
  std::string strategy = "whowins strategy 1 normal Lose";
  for (int move = 0; move < 50'000; ++move)
    strategy += " 0";
  strategy += " end";
  EXPECT_EQ(verify(Laden{}, strategy, {}, limited), Verdict::Lose);
  EXPECT_THROW(verify(Laden{.growth = 1}, strategy, {}, limited), Interrupted);
  EXPECT_THROW(verify(Laden{}, strategy, {}, {.nodes = 1000}), Interrupted);
  const std::atomic<bool> stop = true;
  EXPECT_THROW(verify(Laden{}, strategy, {}, {.stop = &stop}), Interrupted);
}

/// A game with parts, in which a few positions have far more moves than the rest.
struct RarelyWide {
  using Move = std::uint64_t;
  static constexpr Hints hints{.parts = true};
  std::uint64_t name;
  int depth = 0;

  auto moves() const {
    return std::views::iota(Move{0}, Move{depth == 24                     ? 0U
                                          : depth > 8 && name % 3001 == 0 ? 20'000U
                                                                          : 4U});
  }
  void play(Move move) {
    name = IntegerHash()(name + move + 1);
    ++depth;
  }
  void encode(Encoder& out) const { out << name << depth; }
  std::array<RarelyWide, 1> parts() const { return {*this}; }
};

TEST(Memory, AThreadThatRunsOutOfItIsReplacedAmongTheOthers) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const auto found = Solver<RarelyWide>({.memory = 32U << 20U, .threads = 8, .nodes = 50'000})
                           .solve({seed}, {.grundy = true});
    EXPECT_NE(found.stop_reason, StopReason::None);
  }
}

} // namespace
} // namespace whowins::testing
