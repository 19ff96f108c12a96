#include "bundle/examples.hpp"

#include <array>

namespace whowins::bundle {

std::span<const Example> examples() {
  static constexpr auto all = std::to_array<Example>({
      {"dance", "Six moves, six turns in", "midgame.txt"},
      {"dance", "Three moves, two turns in", "battle.txt"},
      {"dance", "A lost battle", "lost-battle.txt"},
      {"geography", "The Petersen graph", "petersen.dot", "a"},
      {"geography", "The Petersen graph, each vertex once", "petersen.dot", "a", true},
      {"geography", "A bow tie", "bowtie.txt", "c"},
      {"words", "Countries", "countries.txt"},
      {"words", "Chemical elements", "elements.txt"},
      {"words", "Shiritori", "shiritori.txt"},
      {"token", "A castle", "castle.txt", "gate"},
      {"token", "A house", "token.txt", "porch"},
      {"zcut", "Eight by eight", "large-board.txt"},
      {"zcut", "Four by four", "board.txt"},
      {"devu", "Six locations", "levels.txt"},
  });
  return all;
}

} // namespace whowins::bundle
