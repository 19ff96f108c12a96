#include "support/fixtures.hpp"

#include "games/zcut/rules/board_reader.hpp"
#include "games/zcut/zcut_values.hpp"

#include <set>

namespace whowins::testing {
namespace {

using Coins = std::set<std::array<std::uint32_t, 2>>;

/// Computes the piece's value by plain minimax on sets of coins, and compares every piece on the
/// way with `values`.
std::uint32_t check_all_cuts(const games::ZcutValues& values, rules::Piece piece,
                             const Coins& coins) {
  auto value = static_cast<std::uint32_t>(coins.size());
  for (const rules::Cut cut : rules::both_cuts) {
    if (piece.cuts() == values.rounds())
      break;
    const bool vertical = cut == rules::Cut::Vertical;
    const unsigned bit =
        values.rounds() - 1 - (vertical ? piece.vertical_cuts : piece.horizontal_cuts);
    std::array<Coins, 2> halves;
    for (const auto& coin : coins)
      halves[coin[vertical ? 0 : 1] >> bit & 1U].insert(coin);
    const std::array worth{check_all_cuts(values, piece.half(cut, rules::Half::Lower), halves[0]),
                           check_all_cuts(values, piece.half(cut, rules::Half::Upper), halves[1])};
    const std::uint32_t best = std::max(worth[0], worth[1]);
    EXPECT_EQ(worth[values.best_half(piece, cut) == rules::Half::Upper ? 1 : 0], best);
    value = std::min(value, best);
  }
  EXPECT_EQ(values[piece], value);
  return value;
}

TEST(Zcut, AgreesWithEverySequenceOfCuts) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const unsigned rounds = random.below(7U);
    const std::uint32_t side = 1U << rounds;
    rules::Board board(rounds);
    Coins coins;
    for (std::uint32_t left = random.below(std::min(side * side, 200U) + 1); left > 0; --left) {
      const std::array coin{random.below(side), random.below(side)};
      ASSERT_EQ(board.add_coin(coin[0], coin[1]), coins.insert(coin).second);
    }
    check_all_cuts(games::ZcutValues(board), {}, coins);
  }
}

TEST(Zcut, TheLargestBoard) {
  constexpr std::uint32_t last = (1U << 20U) - 1;
  rules::Board board(20);
  for (const std::uint32_t step : {0U, 1U, 2U}) {
    board.add_coin(last - step, last);
    board.add_coin(last, last - step);
  }
  EXPECT_EQ(games::ZcutValues(board)[{}], 3U);
}

TEST(BoardReader, RefusesIllegalBoards) {
  const auto refused = [](const char* content) {
    return refusal(
        [](text::Lines& lines) {
          input::Tokens tokens(lines);
          rules::read_board(tokens);
          rules::read_cut(tokens);
        },
        content);
  };
  EXPECT_EQ(refused("21 0"), "in:1:1: the size N must be from 0 to 20, but is '21'");
  EXPECT_EQ(refused("2 1\n0 1"), "in:2:1: x must be from 1 to 4, but is '0'");
  EXPECT_EQ(refused("2 1\n1 5"), "in:2:3: y must be from 1 to 4, but is '5'");
  EXPECT_EQ(refused("2 2\n1 1\nhor"), "in:3:1: the list ends after 1 coin, but M is 2");
  EXPECT_EQ(refused("2 1\n1 1\nup"), "in:3:1: expected hor or ver, but found 'up'");
  EXPECT_EQ(refused("2 1\n1 1\n2 2"),
            "in:3:1: expected hor or ver, but found a number: are there more coins than M?");
}

} // namespace
} // namespace whowins::testing
