#pragma once

#include "base/hash_tables.hpp"
#include "games/dance/rules/battle.hpp"

#include <whowins/verdict.hpp>

#include <stdexcept>
#include <vector>

namespace whowins::testing {

/// Geography by bare memoised minimax: the twin that every shortcut is tested against.
class Minimax {
public:
  explicit Minimax(const Graph& graph, Uses uses = Uses::Edges, std::vector<Vertex> aliases = {})
      : uses_(uses), aliases_(std::move(aliases)), adjacency_(graph), memo_(graph.order) {
    aliases_.resize(graph.order, no_vertex);
    if ((uses == Uses::Edges ? graph.edges.size() : graph.order) > 128)
      throw std::length_error("bare minimax can use up at most 128 things");
  }

  Verdict at(Vertex token) { return wins(token, at_start(token)) ? Verdict::Win : Verdict::Lose; }

  /// For the player who moves from `token` to `target`; `Unknown` if that is no move.
  Verdict of_move(Vertex token, Vertex target) {
    for (const Adjacency::Link link : adjacency_[token])
      if (link.to == target && !has(at_start(token), used_by(link)))
        return wins(target, with(at_start(token), used_by(link))) ? Verdict::Lose : Verdict::Win;
    return Verdict::Unknown;
  }

private:
  using Used = std::array<std::uint64_t, 2>;
  struct UsedHash {
    std::size_t operator()(Used used) const {
      const IntegerHash mix;
      return mix(used[0] + mix(used[1]));
    }
  };

  static bool has(Used used, std::uint32_t thing) {
    return (used[thing / 64] >> thing % 64 & 1U) != 0;
  }
  static Used with(Used used, std::uint32_t thing) {
    used[thing / 64] |= std::uint64_t{1} << thing % 64;
    return used;
  }
  Used at_start(Vertex token) const { return uses_ == Uses::Edges ? Used{} : with({}, token); }
  std::uint32_t used_by(Adjacency::Link link) const {
    return uses_ == Uses::Edges ? link.edge : link.to;
  }

  bool wins(Vertex token, Used used) {
    if (const auto known = memo_[token].find(used); known != memo_[token].end())
      return known->second;
    bool result = false;
    for (const Vertex from : {token, aliases_[token]})
      if (from != no_vertex)
        for (const Adjacency::Link link : adjacency_[from])
          result =
              result || (!has(used, used_by(link)) && !wins(link.to, with(used, used_by(link))));
    return memo_[token][used] = result;
  }

  Uses uses_;
  std::vector<Vertex> aliases_;
  Adjacency adjacency_;
  std::vector<HashMap<Used, bool, UsedHash>> memo_;
};

/// The verdict for "you".
inline Verdict minimax(const rules::Battle& battle) {
  Minimax solver(battle.remaining());
  if (battle.token())
    return battle.your_turn() ? solver.at(*battle.token()) : opposite(solver.at(*battle.token()));
  for (Vertex start = 0; start < battle.move_count(); ++start)
    if (solver.at(start) == Verdict::Win)
      return Verdict::Win;
  return Verdict::Lose;
}

} // namespace whowins::testing
