#include "games/match.hpp"

namespace whowins::games {

std::optional<Edge> Match::any_move() const {
  const std::vector<Move> all = moves();
  return all.empty() ? std::nullopt : std::optional(all.front().edge);
}

Decision Match::decide_after(Edge move, const Ask& ask) {
  play(move);
  Decision decision = decide(ask);
  undo();
  return decision;
}

std::vector<Row> Match::rows(std::span<const Move> moves, std::span<const Verdict> verdicts) const {
  std::vector<Row> rows;
  rows.reserve(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index)
    rows.push_back({move_name(moves[index].edge), {verdicts[index]}, moves[index].count});
  return rows;
}

Decision Match::choose(const Ask& ask) {
  Decision decision = decide(ask);
  if (!decision.move)
    decision.move = any_move();
  return decision;
}

} // namespace whowins::games
