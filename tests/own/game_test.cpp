#include "support/printing.hpp"

#include <whowins/solve.hpp>

#include <map>
#include <set>

namespace whowins::testing {
namespace {

template <class T>
void expect_distinct(std::initializer_list<std::pair<T, T>> positions) {
  std::set<std::vector<std::uint64_t>> codes;
  for (const auto& [first, second] : positions) {
    Encoder out;
    out << first << second;
    codes.emplace(out.words().begin(), out.words().end());
  }
  EXPECT_EQ(codes.size(), positions.size());
}

#ifdef __SIZEOF_INT128__
TEST(Encoder, KeepsAllOfAWideInteger) {
  constexpr __uint128_t high = __uint128_t{1} << 64U;
  enum class Wide : __uint128_t {};
  expect_distinct<__uint128_t>({{0, 0}, {high, 0}, {0, high}, {1, 0}, {high << 63U, 0}});
  expect_distinct<__int128_t>({{-1, 0}, {UINT64_MAX, 0}});
  expect_distinct<Wide>({{Wide{0}, Wide{0}}, {Wide{high}, Wide{0}}});
}
#endif

TEST(Encoder, TellsEveryValueOfATypeFromEveryOther) {
  using Bits = std::bitset<130>;
  expect_distinct<Bits>({{0, 0}, {Bits(1) << 129, 0}, {Bits(1) << 64, 0}, {1, 0}, {0, 1}});
  expect_distinct<std::bitset<3>>({{0, 4}, {4, 0}});
  expect_distinct<std::optional<int>>({{{}, {}}, {0, {}}, {{}, 0}, {0, 0}, {1, {}}, {{}, 1}});
  using Row = std::tuple<std::vector<int>, std::vector<int>, std::tuple<>>;
  expect_distinct<Row>({{Row{{1}, {}, {}}, Row{}}, {Row{{}, {1}, {}}, Row{}}});
  expect_distinct<std::map<int, int>>({{{{1, 2}}, {}}, {{{2, 1}}, {}}, {{}, {{1, 2}}}});
}

/// Whoever takes the last counter loses, which only `verdict()` says.
struct Counters {
  using Move = int;
  int left = 1;

  auto moves() const { return std::views::iota(0, left > 0 ? 1 : 0); }
  void play(Move /*move*/) { --left; }
  void encode(Encoder& out) const { out << left; }
};

struct NotConst : Counters {
  Verdict verdict() { return std::exchange(left, 0) == 0 ? Verdict::Win : Verdict::Unknown; }
};

struct Optional final : Counters {
  std::optional<Verdict> verdict() const {
    return left == 0 ? std::optional(Verdict::Win) : std::nullopt;
  }
};

TEST(Library, HonoursEveryVerdictThatItCan) {
  EXPECT_EQ(solve(Counters{3}).verdict, Verdict::Win);
  EXPECT_EQ(solve(NotConst{{3}}).verdict, Verdict::Lose);
  EXPECT_EQ(solve(Optional{{3}}).verdict, Verdict::Lose);
}

/// A line of positions, each of which takes a kilobyte of the search's stack.
struct Heavy : Counters {
  std::array<char, 1000> ballast{};
};

TEST(Library, ManyThreadsAnswerWhereOneDoes) {
  for (const unsigned threads : {1U, 64U})
    EXPECT_EQ(solve(Heavy{{6001}}, {.memory = 32U << 20U, .threads = threads}).verdict,
              Verdict::Win);
}

} // namespace
} // namespace whowins::testing
