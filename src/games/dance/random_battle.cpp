#include "games/dance/random_battle.hpp"

#include <numeric>

namespace whowins::rules {

Battle random_battle(Vertex moves, std::size_t turns, std::size_t doubles, Random& random) {
  Battle battle(moves);
  if (moves == 0)
    return battle;
  Vertex at = random.below(moves);
  for (std::size_t left = turns; left > 0; --left) {
    // Two doubles never follow each other, so k of them need 2k - 1 turns.
    if (doubles > 0 && !battle.used({at, at}) &&
        (left < 2 * doubles || random.chance(doubles, left + 1 - doubles))) {
      battle.play({at, at});
      --doubles;
      continue;
    }
    const std::uint64_t first = random.below(moves);
    const auto step_to = [&](auto suits) {
      for (std::uint64_t offset = 0; offset < moves; ++offset)
        if (const auto to = static_cast<Vertex>((first + offset) % moves);
            to != at && suits(to) && battle.play({at, to}))
          return true;
      return false;
    };
    const bool needs_double = doubles > 0 && left <= 2 * doubles;
    if (!(needs_double && step_to([&](Vertex to) { return !battle.used({to, to}); })) &&
        !step_to([](Vertex) { return true; }))
      break;
    at = *battle.token();
  }
  return battle;
}

// Hierholzer's algorithm finds an Euler trail. If the number of moves is even, the pairs 2 3, 4 5,
// and so on are left out, so that such a trail exists.
Battle longest_battle(Vertex moves, Random& random) {
  std::vector<Vertex> names(moves);
  std::iota(names.begin(), names.end(), Vertex{0});
  random.shuffle(std::span(names));
  std::vector untried(moves, names);
  for (std::vector<Vertex>& targets : untried)
    random.shuffle(std::span(targets));
  std::vector taken(moves, std::vector<bool>(moves));
  for (Vertex move = 2; move < moves && moves % 2 == 0; ++move)
    taken[move][move ^ 1U] = true;

  Battle battle(moves);
  std::optional<Vertex> last;
  for (std::vector<Vertex> path{0}; !path.empty();) {
    const Vertex at = path.back();
    if (untried[at].empty()) {
      if (last)
        battle.play({names[*last], names[at]});
      last = at;
      path.pop_back();
      continue;
    }
    if (const Vertex to = untried[at].back(); !taken[at][to]) {
      taken[at][to] = taken[to][at] = true;
      path.push_back(to);
    }
    untried[at].pop_back();
  }
  return battle;
}

} // namespace whowins::rules
