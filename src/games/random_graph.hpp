#pragma once

#include "games/game.hpp"

#include <fmt/core.h>

namespace whowins::games {

inline constexpr auto graph_sizes = std::to_array<Option>({
    {"size", input::Count, "N", "vertices", "10", "", 1, most_generated},
    {"edges", input::Count, "N", "edges", "twice the vertices", "", 0, most_generated},
    {"directed", input::Flag, "", "arcs"},
});

/// Returns a random graph without loops or parallel edges. It is in DIMACS format, which states the
/// number of vertices and whether the graph is directed.
inline std::string random_graph_text(const Settings& sizes, bool directed, Random& random) {
  const std::uint64_t order = *sizes.count("size");
  const std::uint64_t edges =
      sizes.count("edges").value_or(std::min(2 * order, order * (order - 1) / 2));
  // With the vertices on a circle, pair k joins vertex k % order to the one 1 + k / order steps on.
  const std::uint64_t pairs = order * (order - 1) / (directed ? 1 : 2);
  if (edges > pairs)
    throw InputError::about("edges", fmt::format("{} vertices allow at most {}", order, pairs));
  std::string text = fmt::format("p {} {} {}\n", directed ? "sp" : "edge", order, edges);
  for (const std::uint64_t pair : random.sample(pairs, edges))
    text += fmt::format("{} {} {}{}\n", directed ? 'a' : 'e', pair % order + 1,
                        (pair + 1 + pair / order) % order + 1, directed ? " 1" : "");
  return text;
}

} // namespace whowins::games
