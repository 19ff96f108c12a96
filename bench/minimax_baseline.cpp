// Dance Battle by bare memoised minimax: the benchmark's built-in peer.
#include "support/minimax.hpp"

#include "games/dance/rules/battle_reader.hpp"

#include <iostream>

int main(int argc, char** argv) try {
  using namespace whowins;
  text::Lines lines(text::Source::open(argc > 1 ? argv[1] : "-"));
  std::cout << to_string(testing::minimax(rules::read_battle(lines))) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
