// The search for sums of partisan games, against bare minimax and published values.
#include "../../bench/games/partisan.hpp"
#include "arena.hpp"

#include <whowins/table.hpp>

#include <gtest/gtest.h>

#include <map>

namespace whowins::testing {
namespace {

/// Minimax on whole positions, which knows no parts and no forms.
template <class G>
class BareSolver {
public:
  explicit BareSolver(bool misere = false) : misere_(misere) {}

  Verdict verdict(const G& game, Side side) {
    Encoder out;
    game.encode(out);
    out << side;
    const std::vector<std::uint64_t> key(out.words().begin(), out.words().end());
    if (const auto found = known_.find(key); found != known_.end())
      return found->second;
    const auto moves = game.moves(side);
    const bool wins = moves.empty() ? misere_ : std::ranges::any_of(moves, [&](const auto& move) {
      return after(game, side, move) == Verdict::Win;
    });
    return known_[key] = wins ? Verdict::Win : Verdict::Lose;
  }

  /// The verdict for the side that makes the move.
  Verdict after(G game, Side side, const typename G::Move& move) {
    game.play(move);
    return opposite(verdict(game, opponent(side)));
  }

private:
  bool misere_;
  std::map<std::vector<std::uint64_t>, Verdict> known_;
};

/// PartisanTokens on a graph that has arcs for each side. Each token is a part.
struct PartisanTokens {
  using Move = std::pair<std::size_t, int>;
  static constexpr Hints hints{.parts = true};

  const std::array<Arena, 2>* arenas;
  std::vector<int> vertices;

  std::vector<Move> moves(Side side) const {
    std::vector<Move> list;
    for (std::size_t token = 0; token < vertices.size(); ++token)
      for (const int to : (*arenas)[partisan::index_of(side)].arcs[vertices[token]])
        list.emplace_back(token, to);
    return list;
  }
  void play(Move move) { vertices[move.first] = move.second; }
  std::vector<PartisanTokens> parts() const {
    std::vector<PartisanTokens> each;
    each.reserve(vertices.size());
    for (const int vertex : vertices)
      each.push_back({arenas, {vertex}});
    return each;
  }
  void encode(Encoder& out) const { out << vertices; }
};

std::array<Arena, 2> random_arenas(Random& random, int order, bool has_cycles) {
  return {Arena::random(random, order, has_cycles, false),
          Arena::random(random, order, has_cycles, false)};
}

template <class G>
void expect_right_answers(Solver<G>& solver, BareSolver<G>& bare, const G& game) {
  for (const Side side : both_sides) {
    const auto found = solver.solve(game, side, {.moves = true});
    ASSERT_EQ(found.verdict, bare.verdict(game, side));
    ASSERT_EQ(found.moves.size(), game.moves(side).size());
    for (const auto& [move, verdict] : found.moves)
      ASSERT_EQ(verdict, bare.after(game, side, move));
    if (!found.moves.empty()) {
      ASSERT_EQ(bare.after(game, side, found.move.value()), found.verdict);
    }
  }
}

TEST(Partisan, RandomSumsAgreeWithBareMinimax) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    SCOPED_TRACE(round);
    const auto arenas = random_arenas(random, 24, false);
    const bool misere = round % 10 == 9;
    Solver<PartisanTokens> solver({.threads = 1}, {.misere = misere});
    BareSolver<PartisanTokens> bare(misere);
    for (int question = 0; question < 8; ++question) {
      PartisanTokens game{&arenas, std::vector<int>(random.between(0, 3))};
      std::ranges::generate(game.vertices, [&] { return random.below(24); });
      ASSERT_NO_FATAL_FAILURE(expect_right_answers(solver, bare, game));
    }
  }
}

// Here most parts never get a form, and meet many targets, so the table's rules decide.
TEST(Partisan, RandomBoardsAgreeWithBareMinimax) {
  Random random(2);
  const BitGrid grid(4, 6);
  const auto squares = [&](int eighths) {
    partisan::Squares set = 0;
    for (int bit = 0; bit < 64; ++bit)
      set |= partisan::Squares{random.chance(eighths, 8)} << bit;
    return set & grid.all();
  };
  const auto check = [&](auto make) {
    using G = decltype(make());
    BareSolver<G> bare;
    for (const Limits& limits : {Limits{.threads = 1}, Limits{.memory = 1U << 16U, .threads = 4}}) {
      Solver<G> solver(limits);
      for (int round = 0; round < 15; ++round)
        ASSERT_NO_FATAL_FAILURE(expect_right_answers(solver, bare, make()));
    }
  };
  check([&] { return partisan::Domineering{&grid, squares(6)}; });
  check([&] { return partisan::Col{&grid, {squares(3), squares(3)}}; });
  check([&] { return partisan::Snort{&grid, {squares(3), squares(3)}}; });
  check([&] {
    const partisan::Squares stones = squares(5);
    const partisan::Squares left = squares(4);
    return Clobber{&grid, {stones & left, stones & ~left}};
  });
}

TEST(Partisan, LargerBoardsHaveTheirPublishedVerdicts) {
  const auto clobber = [](int rows, int columns, unsigned threads) {
    const BitGrid grid(rows, columns);
    return solve(Clobber::chequered(grid), Side::Left, {.threads = threads}).verdict;
  };
  EXPECT_EQ(clobber(4, 6, 4), Verdict::Lose);
  for (const unsigned threads : {1U, 4U}) {
    EXPECT_EQ(clobber(2, 13, threads), Verdict::Win);
    const BitGrid grid(5, 5);
    for (const Side side : both_sides)
      EXPECT_EQ(solve(partisan::Domineering{&grid, grid.all()}, side, {.threads = threads}).verdict,
                Verdict::Lose);
  }
}

TEST(Partisan, FormsAreThoseThatCGSuiteGives) {
  const BitGrid square(4, 4);
  const partisan::Domineering board{&square, square.all()};
  const char* const value = "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}";
  EXPECT_EQ(to_string(canonical_form(board, {.threads = 1})), value);
  EXPECT_EQ(to_string(canonical_form(board, {.threads = 4})), value);
  EXPECT_EQ(to_string(canonical_form(partisan::Whole<partisan::Domineering>{board})), value);
  const BitGrid two_rows(2, 4);
  const partisan::Squares top = two_rows.square(0, 0);
  const partisan::Squares bottom = two_rows.square(1, 0);
  EXPECT_EQ(to_string(canonical_form(
                partisan::Amazons{&two_rows, {top, bottom}, two_rows.all() ^ top ^ bottom})),
            "+-{3,{4|0,{1|0,*}},{4|{0,{1/2|0}|v},+-1,+-{1,{2|0}}}}");
  EXPECT_EQ(
      canonical_form(partisan::ToadsAndFrogs{"TTTTT..FFFFF"}),
      CanonicalForm(
          "+-{{2|*},{5/2||2|{0||||{0||v<2>|-1},{0||||0||Miny(1/32)|-2|||-1/2*}|||v<2>|-1/2||-1*}"
          "|||0}}"));
}

TEST(Partisan, FormsAndVerdictsShareASolver) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const auto arenas = random_arenas(random, 14, false);
    Solver<PartisanTokens> solver;
    BareSolver<PartisanTokens> bare;
    for (int question = 0; question < 6; ++question) {
      const PartisanTokens game{&arenas, {random.below(14), random.below(14)}};
      ASSERT_NO_FATAL_FAILURE(expect_right_answers(solver, bare, game));
      const CanonicalForm form = solver.canonical_form(game);
      ASSERT_EQ(form, canonical_form(partisan::Whole<PartisanTokens>{game}));
      ASSERT_EQ(form <= 0, bare.verdict(game, Side::Left) == Verdict::Lose);
    }
  }
}

TEST(Partisan, LinesAndStrategiesUseTheGamesOwnMoves) {
  const BitGrid grid(3, 4);
  const Clobber start = Clobber::chequered(grid);
  Solver<Clobber> solver;
  for (const Side first : both_sides) {
    const auto found = solver.solve(start, first, {.line = true, .grundy = true, .length = true});
    Clobber game = start;
    Side side = first;
    for (const Clobber::Move move : found.line) {
      ASSERT_TRUE(std::ranges::any_of(game.moves(side), [&](Clobber::Move legal) {
        return legal.from == move.from && legal.to == move.to;
      }));
      game.play(move);
      side = opponent(side);
    }
    EXPECT_TRUE(game.moves(side).empty());
    EXPECT_EQ(found.verdict, side == first ? Verdict::Lose : Verdict::Win);
    EXPECT_EQ(found.length, found.line.size());
    EXPECT_NE(found.grundy_missing.find("partisan"), std::string_view::npos);
    EXPECT_EQ(verify(start, first, solver.strategy(start, first)), found.verdict);
  }
  const BitGrid column(3, 1);
  const partisan::Domineering won{&column, column.all()};
  EXPECT_THROW(verify(won, Side::Right, Solver<partisan::Domineering>().strategy(won, Side::Left)),
               InputError);
}

TEST(Partisan, AGameThatCanRepeatHasVerdictsButNoForm) {
  Random random(4);
  int draws = 0;
  for (int round = 0; round < 300; ++round) {
    const auto arenas = random_arenas(random, 7, true);
    const PartisanTokens game{&arenas, {6, random.below(7)}};
    for (const Side side : both_sides) {
      const Verdict verdict = solve(game, side).verdict;
      ASSERT_EQ(verdict, solve(partisan::Whole<PartisanTokens>{game}, side).verdict);
      draws += verdict == Verdict::Draw ? 1 : 0;
    }
  }
  EXPECT_GT(draws, 20);
  // Only Left can go round, so play in turn ends at once.
  const std::array<Arena, 2> loop{Arena{{{1}, {0}}, {}}, Arena{{{}, {}}, {}}};
  EXPECT_EQ(solve(PartisanTokens{&loop, {0}}, Side::Left).verdict, Verdict::Win);
  EXPECT_THROW(canonical_form(PartisanTokens{&loop, {0}}), std::invalid_argument);
}

TEST(Partisan, ObeysItsLimits) {
  const BitGrid grid(6, 7);
  const Clobber hard = Clobber::chequered(grid);
  Solver<Clobber> solver({.threads = 1, .nodes = 20'000});
  const auto found = solver.solve(hard, Side::Left);
  EXPECT_EQ(found.stop_reason, StopReason::Nodes);
  EXPECT_NEAR(static_cast<double>(found.statistics.nodes), 20'000, 2);
  EXPECT_TRUE(found.move);
  EXPECT_THROW(solver.canonical_form(hard), Interrupted);
  const auto small = solve(hard, Side::Left, {.memory = 8U << 20U, .nodes = 150'000});
  EXPECT_LE(small.statistics.table_bytes, 8U << 20U);
  EXPECT_THROW(Solver<Clobber>({}, {.misere = true}).canonical_form(hard), std::invalid_argument);
}

/// Two heaps. Left takes one from a positive heap, and Right adds one to a negative heap. In
/// `IsHot`, Right has a move too, which negates the heap, so that each counter makes the form one
/// level deeper.
template <bool IsHot>
struct LongCountdown {
  using Move = std::pair<int, int>;
  static constexpr Hints hints{.parts = true};
  std::array<int, 2> heaps;

  std::vector<Move> moves(Side side) const {
    std::vector<Move> list;
    for (const int heap : {0, 1})
      if (const int size = heaps[heap];
          side == Side::Left ? size > 0 : size < 0 || (IsHot && size > 0))
        list.emplace_back(heap, side == Side::Left ? size - 1 : size < 0 ? size + 1 : -size);
    return list;
  }
  void play(Move move) { heaps[move.first] = move.second; }
  std::vector<LongCountdown> parts() const { return {{{heaps[0], 0}}, {{heaps[1], 0}}}; }
  void encode(Encoder& out) const { out << heaps; }
};

TEST(Partisan, ALongGameNeedsNoDeepStack) {
  EXPECT_EQ(canonical_form(LongCountdown<false>{{50'000, 3}}), 50'003);
  EXPECT_EQ(solve(LongCountdown<false>{{50'000, -49'999}}, Side::Right).verdict, Verdict::Lose);
}

TEST(Partisan, FormsThatFillTheMemoryDoNotSpoilTheNextQuestion) {
  Solver<LongCountdown<false>> solver({.memory = 1U << 20U});
  EXPECT_THROW(solver.canonical_form({{50'000, 3}}), Interrupted);
  EXPECT_EQ(solver.canonical_form({{-1000, 3}}), -997);
}

TEST(Partisan, APartWhoseFormIsTooDeepIsSearched) {
  const LongCountdown<true> game{{700, 600}};
  EXPECT_THROW(canonical_form(game), std::overflow_error);
  for (const Side side : both_sides)
    EXPECT_EQ(solve(game, side).verdict,
              solve(partisan::Whole<LongCountdown<true>>{game}, side).verdict);
}

/// It loses a square that could still take a domino.
struct DropsASquare : partisan::Domineering {
  std::vector<DropsASquare> parts() const {
    return {{{grid, std::popcount(empty) == 4 ? empty & (empty - 1) : empty}}};
  }
};

/// Turning a board by a quarter swaps the sides, so it negates the value.
struct Transposes : partisan::Domineering {
  std::vector<Transposes> parts() const {
    partisan::Squares turned = 0;
    for (int row = 0; row < 4; ++row)
      for (int column = 0; column < 4; ++column)
        turned |= (empty & grid->square(row, column)) != 0 ? grid->square(column, row) : 0;
    return {{{grid, turned}}};
  }
};

/// Ruler: a move turns over a run of coins that ends with a head. Each head is a part, though a
/// move may change several of those.
struct Ruler {
  using Move = unsigned;
  static constexpr Hints hints{.parts = true};
  unsigned heads;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (unsigned last = 1; last <= heads; last *= 2)
      for (unsigned first = last; (heads & last) != 0 && first != 0; first /= 2)
        list.push_back(2 * last - first);
    return list;
  }
  void play(Move run) { heads ^= run; }
  std::vector<Ruler> parts() const {
    std::vector<Ruler> each;
    for (unsigned rest = heads; rest != 0; rest &= rest - 1)
      each.push_back({rest & -rest});
    return each;
  }
  void encode(Encoder& out) const { out << heads; }
};

TEST(Partisan, PartsMustAddUp) {
  const BitGrid grid(4, 4);
  const partisan::Domineering board{&grid, grid.all()};
  EXPECT_THROW(solve(DropsASquare{board}, Side::Left), MistakeInRules);
  EXPECT_THROW(canonical_form(Transposes{board}), MistakeInRules);
  const auto mistake = find_mistake(Transposes{board});
  ASSERT_TRUE(mistake && mistake->is_certain);
  EXPECT_TRUE(
      mistake->description.starts_with("parts() does not add up: the position has the value"));
}

TEST(Partisan, APartMayBeAnyGameOfTheSameValue) {
  const BitGrid grid(3, 4);
  EXPECT_FALSE(find_mistake(Clobber::chequered(grid), 5000));
  EXPECT_FALSE(find_mistake(partisan::Domineering{&grid, grid.all()}, 5000));
  EXPECT_FALSE(find_mistake(partisan::ToadsAndFrogs{"TTT..FFF"}, 5000));
  const partisan::Squares corner = grid.square(2, 3);
  EXPECT_FALSE(find_mistake(partisan::Amazons{&grid, {1, corner}, grid.all() ^ 1 ^ corner}, 5000));
  EXPECT_FALSE(find_mistake(Ruler{0xff}));
  EXPECT_EQ(Solver<Ruler>().solve({0xff}, {.grundy = true}).grundy, 1 ^ 2 ^ 1 ^ 4 ^ 1 ^ 2 ^ 1 ^ 8);
}

} // namespace
} // namespace whowins::testing
