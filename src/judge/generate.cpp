#include "judge/generate.hpp"

#include "rules/random_battle.hpp"
#include "text/error.hpp"

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace whowins::judge {
namespace {

/// `count` distinct numbers below `bound`, in random order, by Floyd's sampling.
std::vector<std::uint64_t> sample(std::uint64_t bound, std::uint64_t count, rules::Random& random) {
  boost::unordered_flat_set<std::uint64_t> taken(count);
  std::vector<std::uint64_t> numbers;
  for (std::uint64_t top = bound - count; top < bound; ++top) {
    const std::uint64_t pick = random.below(top + 1);
    numbers.push_back(taken.contains(pick) ? top : pick);
    taken.insert(numbers.back());
  }
  random.shuffle(std::span(numbers));
  return numbers;
}

} // namespace

std::string levels_text(const rules::Levels& levels) {
  std::string text = fmt::format("{}\n", levels.size());
  for (const int exit : levels)
    text += fmt::format("{} ", exit);
  text.back() = '\n';
  return text;
}

rules::Battle exact_battle(Vertex moves, std::size_t turns, std::optional<std::size_t> doubles,
                           rules::Random& random) {
  if (turns > rules::most_turns_with(moves))
    throw text::InputError("--turns", {},
                           fmt::format("a battle of {} moves has at most {} turns", moves,
                                       rules::most_turns_with(moves)));
  const std::size_t most_doubles = std::min<std::size_t>(moves, (turns + 1) / 2);
  if (doubles > most_doubles)
    throw text::InputError("--doubles", {},
                           fmt::format("these moves and turns allow at most {}", most_doubles));

  // A long history is likelier to be the start of a longest one than to be found by wandering.
  const bool is_long = 2 * turns > rules::most_turns_with(moves);
  for (std::size_t attempt = 0; attempt * (turns + 10) < 2'000'000 || attempt < 4; ++attempt) {
    const std::size_t wanted = doubles ? *doubles : random.below(most_doubles + 1);
    rules::Battle battle = is_long && attempt % 2 == 1
                               ? rules::longest_battle(moves, random)
                               : rules::random_battle(moves, turns, wanted, random);
    while (battle.turns().size() > turns)
      battle.undo();
    if (battle.turns().size() == turns &&
        (!doubles || std::cmp_equal(std::ranges::count_if(battle.turns(), &Edge::is_loop), wanted)))
      return battle;
  }
  throw text::InputError("--doubles", {}, "found no battle with so many turns and doubles");
}

rules::Levels random_levels(std::size_t size, std::size_t visited, bool leaves,
                            rules::Random& random) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(std::span(order).subspan(1));
  rules::Levels levels(size);
  for (std::size_t step = 0; step < size; ++step)
    levels[order[step]] = step + 1 < visited    ? order[step + 1]
                          : random.chance(1, 4) ? rules::way_out
                                                : order[random.below(size)];
  levels[order[visited - 1]] = leaves ? rules::way_out : order[random.below(visited)];
  return levels;
}

std::vector<rules::Field> random_coins(unsigned rounds, std::uint64_t count,
                                       rules::Random& random) {
  const std::uint64_t side = std::uint64_t{1} << rounds;
  if (count > side * side)
    throw text::InputError("--coins", {}, fmt::format("the board has only {} fields", side * side));
  std::vector<rules::Field> coins;
  for (const std::uint64_t field : sample(side * side, count, random))
    coins.push_back(
        {static_cast<std::uint32_t>(field / side), static_cast<std::uint32_t>(field % side)});
  return coins;
}

std::string random_graph_text(Vertex order, std::uint64_t edges, bool directed,
                              rules::Random& random) {
  // Number k joins k mod order to the vertex 1 + k / order further round a circle.
  const std::uint64_t pairs = std::uint64_t{order} * (order - 1) / (directed ? 1 : 2);
  if (edges > pairs)
    throw text::InputError("--edges", {},
                           fmt::format("{} vertices allow at most {}", order, pairs));
  std::string text = fmt::format("p {} {} {}\n", directed ? "sp" : "edge", order, edges);
  for (const std::uint64_t pair : sample(pairs, edges, random))
    text += fmt::format("{} {} {}{}\n", directed ? 'a' : 'e', pair % order + 1,
                        (pair + 1 + pair / order) % order + 1, directed ? " 1" : "");
  return text;
}

std::string random_words_text(std::uint64_t count, unsigned letters, rules::Random& random) {
  std::string text;
  for (std::uint64_t word = 1; word <= count; ++word) {
    text += static_cast<char>('a' + random.below(letters));
    for (std::uint64_t rest = word; rest > 0; rest /= 26)
      text += static_cast<char>('a' + rest % 26);
    text += static_cast<char>('a' + random.below(letters));
    text += '\n';
  }
  return text;
}

} // namespace whowins::judge
