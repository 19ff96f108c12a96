#pragma once

#include "rules/battle.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <whowins/verdict.hpp>

#include <stdexcept>
#include <vector>

namespace whowins::testing {

/// Edge geography by bare memoised minimax: the twin that every shortcut is tested against.
class Minimax {
public:
  explicit Minimax(const Graph& graph) : adjacency_(graph), memo_(graph.order) {
    if (graph.edges.size() > 128)
      throw std::length_error("bare minimax takes at most 128 edges");
  }

  Verdict at(Vertex token) { return wins(token, 0) ? Verdict::Win : Verdict::Lose; }

  /// For the player who moves from `token` to `target`; `Unknown` if that is no move.
  Verdict of_move(Vertex token, Vertex target) {
    for (const auto [to, edge] : adjacency_[token])
      if (to == target)
        return wins(to, Used{1} << edge) ? Verdict::Lose : Verdict::Win;
    return Verdict::Unknown;
  }

private:
  using Used = __uint128_t;

  bool wins(Vertex token, Used used) {
    const std::pair key(static_cast<std::uint64_t>(used), static_cast<std::uint64_t>(used >> 64U));
    if (const auto known = memo_[token].find(key); known != memo_[token].end())
      return known->second;
    bool result = false;
    for (const auto [to, edge] : adjacency_[token])
      result = result || ((used >> edge & 1U) == 0 && !wins(to, used | Used{1} << edge));
    return memo_[token][key] = result;
  }

  Adjacency adjacency_;
  std::vector<boost::unordered_flat_map<std::pair<std::uint64_t, std::uint64_t>, bool>> memo_;
};

inline Graph graph_of(const rules::Battle& battle) {
  Graph graph{battle.move_count()};
  for (Vertex a = 0; a < graph.order; ++a)
    for (Vertex b = a; b < graph.order; ++b)
      if (!battle.used({a, b}))
        graph.edges.push_back({a, b});
  return graph;
}

/// The verdict for "you".
inline Verdict minimax(const rules::Battle& battle) {
  Minimax solver(graph_of(battle));
  if (battle.token())
    return battle.your_turn() ? solver.at(*battle.token()) : opposite(solver.at(*battle.token()));
  for (Vertex start = 0; start < battle.move_count(); ++start)
    if (solver.at(start) == Verdict::Win)
      return Verdict::Win;
  return Verdict::Lose;
}

} // namespace whowins::testing
