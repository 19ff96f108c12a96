// Retrograde analysis on a graph that grows as it is needed, for games in which play can repeat. No
// verdict depends on the path by which a position was reached. "Cycles" in docs/internals/theory.md
// proves it.
#pragma once

#include "own/position.hpp"
#include "search/engine.hpp"

#include <whowins/detail/hash_index.hpp>
#include <whowins/detail/size_sampler.hpp>

#include <deque>

namespace whowins::own {

/// In a game with gains, a node is a position together with the points that its player needs, and
/// is won if that player can get them and end the game.
class PositionGraph {
public:
  PositionGraph(search::Engine& engine, bool misere) : engine_(engine), misere_(misere) {}

  /// `root` has a move, and no verdict of its own. A winning move comes nearer to the end of the
  /// game, so that making the move of each outcome in turn does win.
  Outcome solve(const AnyPosition& root, Score need = 0);
  bool contains(Key key) const { return find(key) != none; }
  std::size_t bytes() const;

private:
  using Index = detail::HashIndex::Index;
  static constexpr Index none = detail::HashIndex::none;

  struct Node {
    Key key;
    AnyPosition::Pointer position{}; ///< Null once it has been expanded.
    Score need = 0;
    std::uint32_t position_bytes = 0;
    Index first_arc = 0;
    Index arc_count = 0;
    Index last_arc_in = none; ///< The arcs into it form a list, linked by `previous_in`.
    Index children_not_won = 0;
    std::uint32_t distance = 0; ///< Once won or lost: the winner needs no more plies than this.
    std::uint32_t round = 0;    ///< The last call of `solve` that queued it.
    Verdict verdict = Verdict::Unknown;
  };

  struct Arc {
    Index parent;
    Index child;
    Index previous_in;
    bool keeps_turn;
  };

  // The first four nodes, one for each verdict, stand for all positions that the game itself
  // decides.
  static Index node_of(Verdict verdict) { return static_cast<Index>(verdict); }
  Index find(Key key) const {
    return index_.find(key.low, [&](Index node) { return nodes_[node].key == key; });
  }
  /// The child's verdict for the opponent of the player who moves along the arc.
  Verdict verdict_after(const Arc& arc) const {
    return arc.keeps_turn ? opposite(nodes_[arc.child].verdict) : nodes_[arc.child].verdict;
  }
  Key key_of(const AnyPosition& position, Score need);
  Index add(Key key, AnyPosition::Pointer position, Score need);
  void expand(Index index);
  void propagate();
  bool is_needed(const Node& node) const;
  void explore(Index root);
  bool must_stop(std::size_t steps);
  Outcome outcome_at(Index root) const;

  search::Engine& engine_;
  bool misere_;
  std::deque<Node> nodes_;
  std::deque<Arc> arcs_;
  detail::HashIndex index_;
  detail::SizeSampler sizes_;
  std::size_t unexpanded_bytes_ = 0;
  std::uint32_t round_ = 0;
  std::vector<Arc> pending_;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
