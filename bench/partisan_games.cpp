// Times the search for sums of partisan games:
//
//     partisan_games QUESTION GAME ROWS COLUMNS [THREADS [SECONDS [MEGABYTES]]]
//
// QUESTION is `verdict`, for Left moving first; `whole`, for the same without parts; or `form`.
// GAME is clobber, domineering, col, snort, amazons or toads. For toads, ROWS is the number of
// animals of each kind, and COLUMNS the length of the strip.
#include "games/partisan.hpp"

#include <iostream>

namespace {

template <class G>
void answer(std::string_view question, const G& game, const whowins::Limits& limits) {
  const auto begun = std::chrono::steady_clock::now();
  const auto print = [](const auto& found) {
    std::cout << to_string(found.verdict) << '\t' << found.statistics.nodes << " nodes";
  };
  if (question == "verdict")
    print(whowins::solve(game, whowins::Side::Left, limits));
  else if (question == "whole")
    print(whowins::solve(partisan::Whole<G>{game}, whowins::Side::Left, limits));
  else if (question == "form")
    std::cout << "mean " << whowins::canonical_form(game, limits).mean();
  else
    throw std::invalid_argument("no such question");
  std::cout << '\t'
            << std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count()
            << " s\n";
}

} // namespace

int main(int count, char** arguments) try {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  const auto number = [&](std::size_t index, int usual) {
    return index < words.size() ? std::stoi(words[index]) : usual;
  };
  const std::string& game = words.at(1);
  const int rows = std::stoi(words.at(2));
  const int columns = std::stoi(words.at(3));
  const whowins::Limits limits{.time = std::chrono::seconds(number(5, 600)),
                               .memory = static_cast<std::size_t>(number(6, 0)) << 20U,
                               .threads = static_cast<unsigned>(number(4, 1))};
  const auto ask = [&](const auto& position) { answer(words[0], position, limits); };
  if (game == "toads") {
    ask(partisan::ToadsAndFrogs{std::string(rows, 'T') + std::string(columns - 2 * rows, '.') +
                                std::string(rows, 'F')});
    return 0;
  }
  const BitGrid grid(rows, columns);
  // Left's amazons start in the two left corners, and Right's in the right ones.
  const BitGrid::Squares left = grid.square(0, 0) | grid.square(rows - 1, 0);
  const BitGrid::Squares right = left << (columns - 1);
  if (game == "clobber")
    ask(Clobber::chequered(grid));
  else if (game == "domineering")
    ask(partisan::Domineering{&grid, grid.all()});
  else if (game == "col")
    ask(partisan::Col{&grid, {grid.all(), grid.all()}});
  else if (game == "snort")
    ask(partisan::Snort{&grid, {grid.all(), grid.all()}});
  else if (game == "amazons")
    ask(partisan::Amazons{&grid, {left, right}, grid.all() ^ left ^ right});
  else
    throw std::invalid_argument("no such game");
} catch (const std::exception& error) {
  std::cerr << error.what() << "\nThe first lines of bench/partisan_games.cpp give the usage.\n";
  return 1;
}
