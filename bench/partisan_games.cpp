// Times the search for sums of partisan games:
//
//     partisan_games QUESTION GAME M N [THREADS [SECONDS [MEGABYTES]]]
//
// QUESTION is `verdict`, for Left moving first; `whole`, for the same without parts; or `form`.
//
//     GAME                                        the positions
//     clobber, domineering, col, snort, amazons   the start on M rows and N columns
//     toads                                       M toads and M frogs at the ends of N squares
//     endgames                                    N random games of Amazons, with M squares left
//     strips                                      N sums of three random strips of M squares
#include "base/random.hpp"
#include "games/partisan.hpp"

#include <iostream>

namespace {

using whowins::Side;

/// Prints the answers, the nodes and the seconds. The limits apply to each position.
template <class G>
void answer(std::string_view question, const std::vector<G>& games, const whowins::Limits& limits) {
  const auto begun = std::chrono::steady_clock::now();
  std::uint64_t nodes = 0;
  const auto print = [&nodes](const auto& found) {
    std::cout << to_string(found.verdict) << ' ';
    nodes += found.statistics.nodes;
  };
  for (const G& game : games) {
    if (question == "verdict")
      print(whowins::solve(game, Side::Left, limits));
    else if (question == "whole")
      print(whowins::solve(partisan::Whole<G>{game}, Side::Left, limits));
    else if (question == "form")
      std::cout << whowins::canonical_form(game, limits).left_stop() << ' ';
    else
      throw std::invalid_argument("no such question");
  }
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - begun;
  std::cout << '\t' << nodes << " nodes\t" << time.count() << " s\n";
}

/// Left's amazons start in the two left corners, and Right's in the right ones.
partisan::Amazons amazons_start(const BitGrid& grid, int rows, int columns) {
  const BitGrid::Squares left = grid.square(0, 0) | grid.square(rows - 1, 0);
  const BitGrid::Squares right = left << (columns - 1);
  return {&grid, {left, right}, grid.all() ^ left ^ right};
}

std::vector<partisan::Amazons> amazons_endgames(int empty, int count) {
  static const BitGrid grid(7, 7);
  whowins::Random random(1);
  std::vector<partisan::Amazons> games;
  while (std::ssize(games) < count) {
    partisan::Amazons game = amazons_start(grid, 7, 7);
    for (Side side = Side::Left; std::popcount(game.empty) > empty; side = opponent(side))
      if (const auto moves = game.moves(side); !moves.empty())
        game.play(moves[random.below(moves.size())]);
      else
        break;
    if (std::popcount(game.empty) <= empty)
      games.push_back(game);
  }
  return games;
}

/// Each strip has as many toads as frogs, and a third of its squares are empty.
std::vector<partisan::ToadsAndFrogs> random_strips(int length, int count) {
  whowins::Random random(1);
  std::string strip = std::string(length / 3, 'T') + std::string(length / 3, 'F');
  strip.resize(length, '.');
  std::vector<partisan::ToadsAndFrogs> games(count);
  for (partisan::ToadsAndFrogs& game : games)
    for (int strips = 3; strips > 0; --strips) {
      random.shuffle(std::span(strip));
      game.strip += strip + '|';
    }
  return games;
}

template <class Ask>
void ask_about(const std::string& game, int m, int n, Ask ask) {
  if (game == "endgames")
    return ask(amazons_endgames(m, n));
  if (game == "strips")
    return ask(random_strips(m, n));
  if (game == "toads")
    return ask(std::vector{partisan::ToadsAndFrogs{
        std::string(m, 'T') + std::string(n - 2 * m, '.') + std::string(m, 'F')}});
  const BitGrid grid(m, n);
  if (game == "clobber")
    return ask(std::vector{Clobber::chequered(grid)});
  if (game == "domineering")
    return ask(std::vector{partisan::Domineering{&grid, grid.all()}});
  if (game == "col")
    return ask(std::vector{partisan::Col{&grid, {grid.all(), grid.all()}}});
  if (game == "snort")
    return ask(std::vector{partisan::Snort{&grid, {grid.all(), grid.all()}}});
  if (game == "amazons")
    return ask(std::vector{amazons_start(grid, m, n)});
  throw std::invalid_argument("no such game");
}

} // namespace

int main(int count, char** arguments) try {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  const auto number = [&](std::size_t index, int usual) {
    return index < words.size() ? std::stoi(words[index]) : usual;
  };
  const whowins::Limits limits{.time = std::chrono::seconds(number(5, 600)),
                               .memory = static_cast<std::size_t>(number(6, 0)) << 20U,
                               .threads = static_cast<unsigned>(number(4, 1))};
  ask_about(words.at(1), std::stoi(words.at(2)), std::stoi(words.at(3)),
            [&](const auto& games) { answer(words[0], games, limits); });
} catch (const std::exception& error) {
  std::cerr << error.what() << "\nThe first lines of bench/partisan_games.cpp give the usage.\n";
  return 1;
}
