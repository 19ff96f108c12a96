// Who wins Connect Four? Usage: connect_four COLUMNS ROWS
#include "connect_four.hpp"

#include <iostream>

int main(int argc, char** argv) {
  const int width = argc == 3 ? std::atoi(argv[1]) : 0;
  const int height = argc == 3 ? std::atoi(argv[2]) : 0;
  if (std::min(width, height) < 1 || std::max(width, height) > 15 || width * (height + 1) > 64) {
    std::cerr << "Usage: connect_four COLUMNS ROWS, with COLUMNS * (ROWS + 1) at most 64\n";
    return 2;
  }
  const Board board(width, height);
  std::cout << to_string(whowins::solve(ConnectFour{&board}).verdict) << '\n';
}
