#include "own/search/position_graph.hpp"

#include <algorithm>
#include <cassert>

namespace whowins::own {

// Two positions of one key may list their moves differently, so the root gets a node of its own.
Outcome PositionGraph::solve(const AnyPosition& root, Score need) {
  if (nodes_.empty())
    for (const Verdict verdict : {Verdict::Unknown, Verdict::Win, Verdict::Lose, Verdict::Draw})
      nodes_.push_back({.key = {}, .verdict = verdict});
  const Index index = add(key_of(root, need), root.clone_for_search(), need);
  explore(index);
  return outcome_at(index);
}

std::size_t PositionGraph::bytes() const {
  return nodes_.size() * (sizeof(Node) + sizeof(Index)) + arcs_.size() * sizeof(Arc) +
         index_.bytes() + unexpanded_bytes_;
}

Key PositionGraph::key_of(const AnyPosition& position, Score need) {
  const Key key = position.key(scratch_);
  return position.traits().has_gain
             ? detail::key_of(std::array{key.low, key.high, static_cast<std::uint64_t>(need)})
             : key;
}

/// If the key has a node already, as a root may, the index keeps that earlier node.
PositionGraph::Index PositionGraph::add(Key key, AnyPosition::Pointer position, Score need) {
  const auto index = static_cast<Index>(nodes_.size());
  const auto bytes = static_cast<std::uint32_t>(
      std::min<std::size_t>(sizes_.of_position(*position) + 32, UINT32_MAX));
  nodes_.push_back({key, std::move(position), need, bytes});
  unexpanded_bytes_ += bytes;
  if (find(key) == none)
    index_.add(key.low, index);
  return index;
}

void PositionGraph::expand(Index index) {
  Node& node = nodes_[index];
  const AnyPosition::Pointer position = std::move(node.position);
  unexpanded_bytes_ -= node.position_bytes;
  engine_.count_nodes(1);
  const std::uint32_t count = position->list_moves();
  node.first_arc = static_cast<Index>(arcs_.size());
  node.children_not_won = std::max(count, 1U);
  const bool is_scored = position->traits().has_gain;
  if (count == 0) { // It is treated as having one move, to a position that is decided.
    const bool wins = is_scored ? node.need <= 0 : misere_;
    pending_.push_back({index, node_of(wins ? Verdict::Lose : Verdict::Win), none, false});
  }
  for (AnyPosition::Pointer next; node.arc_count < count; ++node.arc_count) {
    poll_deadline(steps_per_call);
    const MoveEffect effect = position->apply(node.arc_count, next);
    const Score need = is_scored ? need_after(Scale::Points, effect, node.need) : 0;
    const Verdict verdict = next->verdict();
    const Key key = verdict != Verdict::Unknown ? Key{} : key_of(*next, need);
    Index child = verdict != Verdict::Unknown ? node_of(verdict) : find(key);
    if (child == none) {
      child = add(key, std::move(next), need);
      if (!engine_.affords(bytes()))
        throw OutOfMemory();
    }
    const bool is_open = nodes_[child].verdict == Verdict::Unknown;
    arcs_.push_back({index, child, nodes_[child].last_arc_in, effect.keeps_turn});
    if (is_open)
      nodes_[child].last_arc_in = static_cast<Index>(arcs_.size() - 1);
    else
      pending_.push_back(arcs_.back());
  }
  propagate();
}

/// Each pending arc leads to a child whose verdict has not yet been backed up to the parent.
void PositionGraph::propagate() {
  for (std::size_t next = 0; next < pending_.size(); ++next) {
    poll_deadline();
    Node& parent = nodes_[pending_[next].parent];
    const Node& child = nodes_[pending_[next].child];
    if (parent.verdict != Verdict::Unknown || child.verdict == Verdict::Draw)
      continue;
    if (verdict_after(pending_[next]) == Verdict::Lose) {
      parent.verdict = Verdict::Win;
      parent.distance = child.distance + 1;
    } else {
      parent.distance = std::max(parent.distance, child.distance + 1);
      if (--parent.children_not_won > 0)
        continue;
      parent.verdict = Verdict::Lose;
    }
    for (Index arc = parent.last_arc_in; arc != none; arc = arcs_[arc].previous_in)
      pending_.push_back(arcs_[arc]);
  }
  pending_.clear();
}

/// Whether it still has an undecided parent.
bool PositionGraph::is_needed(const Node& node) const {
  for (Index arc = node.last_arc_in; arc != none; arc = arcs_[arc].previous_in)
    if (nodes_[arcs_[arc].parent].verdict == Verdict::Unknown)
      return true;
  return false;
}

// It takes the newest node and the oldest in turn: the first reaches the ends of a deep game, and
// the second finds a short win in a game without end.
void PositionGraph::explore(Index root) {
  nodes_[root].round = ++round_;
  std::deque<Index> frontier{root};
  std::vector<Index> visited;
  while (!frontier.empty() && nodes_[root].verdict == Verdict::Unknown) {
    if (!visited.empty() && must_stop(visited.size()))
      return;
    const bool takes_newest = visited.size() % 2 == 0;
    const Index index = takes_newest ? frontier.back() : frontier.front();
    takes_newest ? frontier.pop_back() : frontier.pop_front();
    Node& node = nodes_[index];
    if (index != root && !is_needed(node)) {
      node.round = 0; // A later parent may queue it again.
      continue;
    }
    visited.push_back(index);
    if (node.position)
      expand(index);
    for (Index arc = node.first_arc + node.arc_count;
         node.verdict == Verdict::Unknown && arc-- > node.first_arc;)
      if (Node& child = nodes_[arcs_[arc].child];
          child.verdict == Verdict::Unknown && std::exchange(child.round, round_) != round_)
        frontier.push_back(arcs_[arc].child);
  }
  // With the frontier empty, every open child of a visited open node has been visited too. So none
  // of them can ever be won or lost.
  if (nodes_[root].verdict == Verdict::Unknown)
    for (const Index index : visited)
      if (nodes_[index].verdict == Verdict::Unknown)
        nodes_[index].verdict = Verdict::Draw;
}

bool PositionGraph::must_stop(std::size_t steps) {
  if (steps % 16 != 1 && engine_.nodes_left() > 0)
    return false;
  if (arcs_.size() > none / 2 || !engine_.affords(bytes()))
    engine_.stop_for_memory();
  return engine_.expired() || engine_.stop_reason() == StopReason::Memory;
}

/// Its move is the quickest win, or else a draw, an undecided move, or the slowest loss.
Outcome PositionGraph::outcome_at(Index root) const {
  const Node& node = nodes_[root];
  const auto badness = [&](std::uint32_t move) {
    const Node& child = nodes_[arcs_[node.first_arc + move].child];
    switch (verdict_after(arcs_[node.first_arc + move])) {
    case Verdict::Lose:
      return std::pair(0, child.distance);
    case Verdict::Win:
      return std::pair(3, UINT32_MAX - child.distance);
    default:
      return std::pair(child.verdict == Verdict::Draw ? 1 : 2, 0U);
    }
  };
  assert(node.arc_count > 0);
  return {node.verdict, std::ranges::min(std::views::iota(0U, node.arc_count), {}, badness)};
}

} // namespace whowins::own
