// Retrograde analysis and Sprague-Grundy values of the *token game*, in which the players move a
// token along arcs and nothing is used up. "Propagation" in docs/internals/theory.md proves that
// its wins and losses hold in directed geography too.
#pragma once

#include "input/graph/graph.hpp"

#include <whowins/verdict.hpp>

#include <vector>

namespace whowins::geography {

/// The value of the token game for the player to move from one vertex.
struct TokenValue {
  Verdict verdict = Verdict::Draw;
  /// The number of moves to the end, if the winner hurries and the loser delays.
  std::uint32_t length = 0;
  /// Where best play goes; `no_vertex` at a dead end.
  Vertex next = no_vertex;
};

/// Returns each vertex's value, by working back from the dead ends in linear time.
std::vector<TokenValue> retrograde(const Graph& graph, bool misere = false);

inline constexpr std::uint32_t no_grundy = UINT32_MAX;
/// Returns each vertex's Grundy value, or `no_grundy` if play from there can reach a cycle.
std::vector<std::uint32_t> grundy_values(const Graph& graph);

} // namespace whowins::geography
