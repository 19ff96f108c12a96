#include "own/tables/component.hpp"

#include <numeric>
#include <queue>

namespace whowins::own {
namespace {

/// A move of the member at `place`, whose worth has become known.
struct ScoredMove {
  Score worth;
  std::uint32_t place;
  Choice choice;

  /// The largest in size comes first, and a gain before a loss of the same size.
  bool operator<(const ScoredMove& other) const {
    return std::pair(std::abs(worth), worth) < std::pair(std::abs(other.worth), other.worth);
  }
};

} // namespace

// Retrograde analysis. No move within a component raises the absolute value of a score, so scores
// are backed up in order of falling absolute value, as in Dijkstra's algorithm. A member takes the
// first positive one that reaches it, or else the last of all. A member that is left over is worth
// 0, since its player can stay among such members, or make a move that is worth 0.
void score_component(std::span<Member> members, std::span<const InnerMove> moves, Scale scale,
                     const std::function<std::size_t(Expander::Index)>& place_of) {
  std::vector<std::uint32_t> unscored_moves(members.size());
  // A counting sort groups the moves by their child.
  std::vector<std::size_t> moves_in(members.size() + 2);
  for (const InnerMove& move : polled(moves)) {
    ++unscored_moves[place_of(move.parent)];
    ++moves_in[place_of(move.choice.child) + 2];
  }
  std::partial_sum(moves_in.begin(), moves_in.end(), moves_in.begin());
  std::vector<InnerMove> by_child(moves.size());
  for (const InnerMove& move : polled(moves))
    by_child[moves_in[place_of(move.choice.child) + 1]++] = move;

  std::priority_queue<ScoredMove> queue;
  // All of a member's moves that leave the component count as one, which is the best of them.
  for (const std::uint32_t place : polled(static_cast<std::uint32_t>(members.size())))
    if (const Score exit = std::exchange(members[place].score, 0); exit != -unbounded) {
      ++unscored_moves[place];
      queue.push({exit, place, members[place].best});
    }
  while (!queue.empty() && queue.top().worth != 0) {
    poll_deadline(8);
    const auto [worth, place, choice] = queue.top();
    queue.pop();
    if (members[place].score != 0 || (worth < 0 && --unscored_moves[place] > 0))
      continue;
    members[place].score = worth;
    members[place].best = choice;
    for (std::size_t index = moves_in[place]; index < moves_in[place + 1]; ++index) {
      poll_deadline();
      const InnerMove& move = by_child[index];
      queue.push({score_before(scale, {0, move.keeps_turn}, worth),
                  static_cast<std::uint32_t>(place_of(move.parent)), move.choice});
    }
  }
  // A member that is worth 0 stays among such members, unless it can leave for the same. What is
  // still in the queue are those ways out.
  for (const InnerMove& move : polled(moves))
    if (Member& parent = members[place_of(move.parent)];
        parent.score == 0 && members[place_of(move.choice.child)].score == 0)
      parent.best = move.choice;
  for (; !queue.empty(); queue.pop()) {
    poll_deadline(8);
    if (Member& member = members[queue.top().place]; member.score == 0)
      member.best = queue.top().choice;
  }
}

} // namespace whowins::own
