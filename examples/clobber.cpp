// Solves Clobber on a full board: clobber [ROWS COLUMNS]
#include "clobber.hpp"

#include <cstdlib>
#include <iostream>

int main(int count, char** arguments) try {
  const int rows = count > 2 ? std::atoi(arguments[1]) : 3;
  const int columns = count > 2 ? std::atoi(arguments[2]) : 7;
  const BitGrid grid(rows, columns);
  const Clobber board = Clobber::chequered(grid);

  whowins::Solver<Clobber> solver;
  if (rows * columns <= 8) // The form of a larger board fills pages.
    std::cout << "Value: " << solver.canonical_form(board) << '\n';
  const auto name_of = [&](BitGrid::Squares square) {
    const int bit = std::countr_zero(square);
    return "row " + std::to_string(bit / grid.stride() + 1) + ", column " +
           std::to_string(bit % grid.stride() + 1);
  };
  for (const whowins::Side side : whowins::both_sides) {
    const auto solution = solver.solve(board, side);
    std::cout << to_string(side) << " starts: " << to_string(solution.verdict);
    if (solution.verdict == whowins::Verdict::Win)
      std::cout << ", from " << name_of(solution.move->from) << " to "
                << name_of(solution.move->to);
    std::cout << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
