#pragma once

#include "input/graph/graph.hpp"

#include <whowins/verdict.hpp>

#include <vector>

namespace whowins::geography {

/// The token game, in which nothing is used up, for the player to move on one vertex.
struct TokenValue {
  Verdict verdict = Verdict::Draw;
  /// Moves to the end, when the winner hurries and the loser delays.
  std::uint32_t length = 0;
  /// Where best play goes; `no_vertex` at a dead end.
  Vertex next = no_vertex;
};

/// Works back from the dead ends, in linear time. Best play from a decided vertex never repeats a
/// vertex, so its verdict holds in directed geography too.
std::vector<TokenValue> retrograde(const Graph& graph, bool misere = false);

inline constexpr std::uint32_t no_grundy = UINT32_MAX;
/// For each vertex, the least number that no move leads to; `no_grundy` if play from there can
/// repeat.
std::vector<std::uint32_t> grundy_values(const Graph& graph);

} // namespace whowins::geography
