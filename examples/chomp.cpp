// A game of your own. In Chomp, a move eats a square of a chocolate bar, with all squares above it
// and to its right. Whoever is left with only the poisoned corner loses.
#include <whowins/solve.hpp>

#include <algorithm>
#include <iostream>
#include <vector>

struct Chomp {
  struct Move {
    std::size_t column;
    int row;
  };

  std::vector<int> heights;

  std::vector<Move> moves() const {
    std::vector<Move> bites;
    for (std::size_t column = 0; column < heights.size(); ++column)
      for (int row = column == 0 ? 1 : 0; row < heights[column]; ++row)
        bites.push_back({column, row});
    return bites;
  }

  void play(Move bite) {
    for (std::size_t column = bite.column; column < heights.size(); ++column)
      heights[column] = std::min(heights[column], bite.row);
  }

  void encode(whowins::Encoder& out) const { out << heights; }
};

int main() {
  const Chomp bar{std::vector<int>(7, 4)};
  const auto solution = whowins::solve(bar, {.time = std::chrono::seconds(60)});
  std::cout << to_string(solution.verdict) << '\n';
  if (solution.verdict == whowins::Verdict::Win)
    std::cout << "column " << solution.move->column << ", row " << solution.move->row << '\n';
}
