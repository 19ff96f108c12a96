// For test_mpi.py: solves games of one's own across the ranks, and prints each verdict beside the
// right one. Its argument is the path for a checkpoint.
#include "../../../bench/games/hinted.hpp"
#include "../../own/arena.hpp"

#include <whowins/mpi.hpp>

#include <iostream>

namespace {

template <class Game>
void compare(const char* name, const Game& game, const whowins::Setup& setup = {}) {
  const auto across = whowins::solve_across(MPI_COMM_WORLD, game, {}, setup);
  if (!across)
    return;
  whowins::Solver<Game> alone({.threads = 1}, {.misere = setup.misere});
  Game next = game;
  next.play(across->move.value());
  std::cout << name << ' ' << to_string(across->verdict) << ' '
            << to_string(alone.solve(game).verdict) << ' '
            << to_string(opposite(alone.solve(next).verdict)) << ' ' << across->statistics.nodes
            << '\n';
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an exception is a failed test.
int main(int argc, char** argv) {
  using whowins::testing::Arena;
  int level = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &level);
  compare("plain", bench::Dominoes<5, 6>{});
  compare("misere", bench::Dominoes<5, 5>{}, {.misere = true});
  compare("draws", bench::ConnectFour<5, 4>{});
  compare("sum", bench::CramSum<5, 5>{});
  for (const char* name : {"saved", "resumed"})
    compare(name, bench::Dominoes<5, 6>{}, {.checkpoint = argv[1]});

  // The cycle lies behind a long search, so that a worker is the first to meet it.
  constexpr int length = 20'000;
  Arena ring{std::vector<std::vector<int>>(length), {}};
  for (int vertex = 0; vertex < length; ++vertex)
    ring.arcs[vertex] = {(vertex + 1) % length};
  compare("cycle", whowins::testing::Token{&ring, 0});
  MPI_Finalize();
}
