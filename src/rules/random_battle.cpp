#include "rules/random_battle.hpp"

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

} // namespace whowins::rules
