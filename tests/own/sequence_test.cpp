// One solver answers a seeded sequence of questions about several games, on several threads. The
// games are large, since a search starts its other threads only after some hundred nodes.
#include "arena.hpp"

#include <gtest/gtest.h>

namespace whowins::testing {
namespace {

/// An arena without cycles, whose vertices belong to the players.
struct Board {
  int number;
  Arena arena;
  std::vector<int> owners{};
  std::vector<int> gains{}; ///< For a move to this vertex.
};

struct Piece {
  using Move = int;
  const Board* board;
  int vertex;

  const std::vector<int>& moves() const { return board->arena.arcs[vertex]; }
  void play(Move to) { vertex = to; }
  void encode(Encoder& out) const { out << board->number << vertex; }
};

struct JudgedPiece : Piece {
  int player() const { return board->owners[vertex]; }
  Verdict verdict() const { return board->arena.given[vertex]; }
};

struct ScoredPiece : Piece {
  int player() const { return board->owners[vertex]; }
  int gain(Move to) const { return board->gains[to]; }
};

/// Play ends only on the lowest vertices, so that no proof is short.
Board random_board(int number, Random& random) {
  constexpr int order = 10'000;
  constexpr int width = 250;
  Board board{number, {std::vector<std::vector<int>>(order), std::vector<Verdict>(order)}};
  for (int vertex = 0; vertex < order; ++vertex) {
    board.owners.push_back((vertex / width + (random.chance(1, 8) ? 1 : 0)) % 2);
    board.gains.push_back(random.between(-9, 9));
    for (int arcs = vertex < width ? 0 : random.between(1, 4); arcs > 0; --arcs)
      board.arena.arcs[vertex].push_back((vertex / width - 1) * width + random.below(width));
    if (vertex < width)
      board.arena.given[vertex] = static_cast<Verdict>(random.between(1, 3));
    else if (board.arena.arcs[vertex].size() == 1 && random.chance(1, 4) && vertex >= 3 * width)
      board.arena.arcs[vertex].push_back(vertex - 2 * width);
  }
  return board;
}

/// Minimax from the lowest vertex up. A win is worth 1000 less its length.
template <class G>
class Truth {
public:
  static constexpr bool is_scored = std::same_as<G, ScoredPiece>;

  explicit Truth(const Board& board) : board_(&board) {
    for (int vertex = 0; vertex < std::ssize(board.owners); ++vertex) {
      std::int64_t best = is_scored ? 0 : -1000;
      if constexpr (std::same_as<G, JudgedPiece>)
        best = 1000 * detail::final_score(detail::Scale::Verdicts, board.arena.given[vertex]);
      for (bool is_first = true; const int to : board.arena.arcs[vertex])
        best = std::exchange(is_first, false) ? of(vertex, to) : std::max(best, of(vertex, to));
      scores_.push_back(best);
    }
  }

  std::int64_t of(int vertex) const { return scores_[vertex]; }
  std::int64_t of(int vertex, int to) const {
    const bool keeps_turn = !std::same_as<G, Piece> && board_->owners[vertex] == board_->owners[to];
    const std::int64_t after = keeps_turn ? scores_[to] : -scores_[to];
    return is_scored ? after + board_->gains[to] : after - detail::sign(after);
  }

private:
  const Board* board_;
  std::vector<std::int64_t> scores_;
};

template <class G>
void expect_true(const G& game, Wanted wanted, const Analysis<int>& found, const Truth<G>& truth) {
  const std::int64_t score = truth.of(game.vertex);
  ASSERT_EQ(found.verdict, detail::verdict_of(score));
  const bool is_exact = Truth<G>::is_scored || found.length;
  const std::int64_t after = truth.of(game.vertex, found.move.value());
  ASSERT_EQ(is_exact ? after : detail::sign(after), is_exact ? score : detail::sign(score));
  if constexpr (Truth<G>::is_scored) {
    ASSERT_EQ(found.value, score);
  } else if (wanted.length && score != 0) {
    ASSERT_EQ(found.length, 1000 - std::abs(score));
  }
  ASSERT_EQ(found.moves.size(), wanted.moves ? game.moves().size() : 0);
  for (const auto& [to, verdict] : found.moves)
    ASSERT_EQ(verdict, detail::verdict_of(truth.of(game.vertex, to)));
  for (int from = game.vertex; const int to : found.line) {
    ASSERT_EQ(detail::sign(truth.of(from, to)), detail::sign(truth.of(from)));
    from = to;
  }
}

template <class G>
void expect_a_sequence(unsigned threads) {
  Random random(34 + threads);
  std::vector<Board> boards;
  boards.reserve(6);
  std::vector<Truth<G>> truths;
  while (boards.size() < boards.capacity())
    truths.emplace_back(boards.emplace_back(random_board(static_cast<int>(boards.size()), random)));
  Solver<G> solver({.threads = threads});
  unsigned most_threads = 0;
  for (int question = 0; question < 60 && !::testing::Test::HasFailure(); ++question) {
    SCOPED_TRACE(question);
    const std::size_t board = random.below(boards.size());
    const G game{Piece{&boards[board], random.between(7000, 9999)}};
    const Wanted wanted{.moves = random.chance(1, 2),
                        .line = random.chance(1, 2),
                        .length = !Truth<G>::is_scored && random.chance(1, 2)};
    if (random.chance(1, 3)) { // A question that is cut short must leave nothing false behind.
      solver.set_limits({.threads = threads, .nodes = random.below(700U)});
      solver.solve(game, wanted);
      solver.set_limits({.threads = threads});
    }
    const Analysis<int> found = solver.solve(game, wanted);
    most_threads = std::max(most_threads, found.statistics.threads);
    expect_true(game, wanted, found, truths[board]);
    if (random.chance(1, 6)) {
      ASSERT_EQ(verify(game, solver.strategy(game)), found.verdict);
    }
  }
  EXPECT_EQ(most_threads, threads);
}

class OneSolver : public ::testing::TestWithParam<unsigned> {};

TEST_P(OneSolver, AgreesWithMinimaxOnVerdicts) {
  expect_a_sequence<Piece>(GetParam());
}

TEST_P(OneSolver, AgreesWithMinimaxOnDrawsAndFurtherTurns) {
  expect_a_sequence<JudgedPiece>(GetParam());
}

TEST_P(OneSolver, AgreesWithMinimaxOnPoints) {
  expect_a_sequence<ScoredPiece>(GetParam());
}

INSTANTIATE_TEST_SUITE_P(Threads, OneSolver, ::testing::Values(1U, 2U, 8U),
                         ::testing::PrintToStringParamName());

} // namespace
} // namespace whowins::testing
