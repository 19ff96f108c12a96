#include "../../bench/games/hinted.hpp"
#include "../../bench/games/more.hpp"

#include <whowins/mistakes.hpp>

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

template <class G>
std::string mistake_in(const G& game) {
  const auto mistake = find_mistake(game, 5000);
  return !mistake ? "none" : (mistake->is_certain ? "" : "Perhaps: ") + mistake->description;
}

/// One player takes one counter or two, and the other one or three.
struct Uneven {
  using Move = int;
  int left = 30;
  bool is_first = true;

  std::vector<Move> moves() const {
    std::vector<Move> list{1, is_first ? 2 : 3};
    std::erase_if(list, [this](int count) { return count > left; });
    return list;
  }
  void play(Move count) {
    left -= count;
    is_first = !is_first;
  }
  void encode(Encoder& out) const { out << left << is_first; }

  friend std::ostream& operator<<(std::ostream& out, const Uneven& game) {
    return out << game.left << " left";
  }
};

struct ForgetsTheTurn : Uneven {
  void encode(Encoder& out) const { out << left; }
};

struct KeyForgetsTheTurn : Uneven {
  static constexpr Hints hints{.key = true};
  int key() const { return left; }
};

struct UndoForgetsTheTurn : Uneven {
  static constexpr Hints hints{.undo = true};
  void undo(Move count) { left += count; }
};

struct Reorders : Uneven {
  std::shared_ptr<int> calls = std::make_shared<int>();
  std::vector<Move> moves() const {
    std::vector<Move> list = Uneven::moves();
    if (++*calls % 2 == 0)
      std::ranges::reverse(list);
    return list;
  }
};

struct SharesItsHeap {
  using Move = int;
  std::shared_ptr<int> left = std::make_shared<int>(9);

  std::vector<Move> moves() const { return std::vector<Move>(*left > 0 ? 1 : 0); }
  void play(Move /*move*/) const { --*left; }
  void encode(Encoder& out) const { out << *left; }
};

struct SplitsWrongly : bench::Kayles {
  static constexpr Hints hints{.parts = true};
  std::array<SplitsWrongly, 2> parts() const { return {{{{pins & 0xFU}}, {{pins & ~0xFULL}}}}; }
};

TEST(Mistakes, AMissingTurnIsShownByTwoPositions) {
  const auto mistake = find_mistake(ForgetsTheTurn{});
  ASSERT_TRUE(mistake && mistake->is_certain);
  EXPECT_EQ(mistake->first.left, mistake->second.left);
  EXPECT_NE(solve<Uneven>(mistake->first).verdict, solve<Uneven>(mistake->second).verdict);
  EXPECT_TRUE(mistake->description.ends_with("\n" + std::to_string(mistake->first.left) + " left"));
  EXPECT_NE(mistake->description.find("\nAfter the moves "), std::string::npos);
}

/// Its one line of play is longer than the first walk, and `undo` fails near its end.
struct FailsLate {
  using Move = int;
  static constexpr Hints hints{.undo = true};
  int left = 1500;

  auto moves() const { return std::views::iota(1, left > 0 ? 2 : 1); }
  void play(Move take) { left -= take; }
  void undo(Move take) { left += left == 199 ? 0 : take; }
  void encode(Encoder& out) const { out << left; }
};

TEST(Mistakes, TheMovesOfALaterWalkLeadToThePosition) {
  const auto mistake = find_mistake(FailsLate{});
  ASSERT_TRUE(mistake);
  const std::string last_route = mistake->description.substr(mistake->description.rfind('\n'));
  EXPECT_EQ(std::ranges::count(last_route, '1'), 1500 - mistake->first.left);
}

TEST(Mistakes, EachKindIsNamed) {
  EXPECT_TRUE(mistake_in(ForgetsTheTurn{}).starts_with("encode() gives the same"));
  EXPECT_TRUE(mistake_in(KeyForgetsTheTurn{}).starts_with("key() gives the same"));
  EXPECT_TRUE(mistake_in(UndoForgetsTheTurn{}).starts_with("undo()"));
  EXPECT_NE(mistake_in(Reorders{}).find("moves() changes its order"), std::string::npos);
  EXPECT_TRUE(mistake_in(SharesItsHeap{}).starts_with("play() on a copy"));
  EXPECT_TRUE(mistake_in(SplitsWrongly{{0xFF}}).starts_with("parts() does not add up"));
}

template <int Size>
struct SplitDomineering : bench::Dominoes<Size, Size> {
  using Board = bench::Grid<Size, Size>;
  static constexpr Hints hints{.parts = true};

  std::vector<SplitDomineering> parts() const {
    std::vector<SplitDomineering> regions;
    for (bench::Cells left = this->free; left != 0;)
      left ^= regions.emplace_back(*this).free =
          Board::flood(bench::lowest(left), left, Board::neighbours);
    return regions;
  }
};

TEST(Mistakes, EverySolveLooksForThem) {
  EXPECT_THROW(solve(ForgetsTheTurn{}), MistakeInRules);
  EXPECT_THROW(solve(UndoForgetsTheTurn{}), MistakeInRules);
  EXPECT_THROW(solve(SplitDomineering<3>{}), MistakeInRules);
  EXPECT_THROW(solve(SplitDomineering<5>{}), MistakeInRules);
  EXPECT_NE(mistake_in(SplitDomineering<3>{}).find("changes more than one"), std::string::npos);
}

TEST(Mistakes, NoneIsFoundInGamesThatAreRight) {
  EXPECT_EQ(mistake_in(Uneven{}), "none");
  EXPECT_EQ(mistake_in(bench::HintedDomineering<5, 5>{}), "none");
  EXPECT_EQ(mistake_in(bench::CramSum<4, 5>{}), "none");
  EXPECT_EQ(mistake_in(bench::ClobberRow<true>::of_length(14)), "none");
  EXPECT_EQ(mistake_in(bench::ClobberRow<false>::of_length(14)), "none");
  EXPECT_EQ(mistake_in(bench::Konane<5, 6>{}), "none");
}

} // namespace
} // namespace whowins::testing
