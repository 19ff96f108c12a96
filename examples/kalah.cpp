// A game for points, in which a player may move again. Usage: kalah PITS SEEDS
#include "kalah.hpp"

#include <whowins/solve.hpp>

#include <iostream>

int main(int argc, char** argv) {
  const int pits = argc == 3 ? std::atoi(argv[1]) : 0;
  const int seeds = argc == 3 ? std::atoi(argv[2]) : 0;
  if (std::min(pits, seeds) < 1 || std::max(pits, seeds) > 8) {
    std::cerr << "Usage: kalah PITS SEEDS, each from 1 to 8\n";
    return 2;
  }
  const auto solution = whowins::solve(Kalah(pits, seeds));
  std::cout << to_string(solution.verdict) << ", with a lead of " << solution.value.value() << '\n';
}
