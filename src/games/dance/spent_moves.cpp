#include "games/dance/spent_moves.hpp"

#include <algorithm>

namespace whowins::games {

SpentMoves::SpentMoves(const rules::Battle& battle) {
  for (const Edge turn : polled(battle.turns()))
    if (turn.is_loop())
      order_.push_back(turn.from);
  if (members_.insert(order_.begin(), order_.end()); order_.size() < 2)
    return;
  for (const Edge turn : polled(battle.turns()))
    used_inside_ += !turn.is_loop() && has(turn.from) && has(turn.to) ? 1 : 0;
}

std::uint64_t SpentMoves::gained_by_last_turn(const rules::Battle& battle) const {
  const Edge turn = battle.turns().back();
  if (!turn.is_loop())
    return has(turn.from) && has(turn.to) ? 1 : 0;
  return static_cast<std::uint64_t>(std::ranges::count_if(
      order_, [&](Vertex other) { return other != turn.to && battle.used({other, turn.to}); }));
}

void SpentMoves::add_last_turn(const rules::Battle& battle) {
  used_inside_ += gained_by_last_turn(battle);
  if (const Edge turn = battle.turns().back(); turn.is_loop()) {
    order_.push_back(turn.to);
    members_.insert(turn.to);
  }
}

void SpentMoves::remove_last_turn(const rules::Battle& battle) {
  used_inside_ -= gained_by_last_turn(battle);
  if (const Edge turn = battle.turns().back(); turn.is_loop()) {
    order_.pop_back();
    members_.erase(turn.to);
  }
}

geography::Decision SpentMoves::decide(const rules::Battle& battle) const {
  const Vertex token = *battle.token();
  const std::uint64_t size = order_.size();
  const std::uint64_t unused_inside = (size < 2 ? 0 : size * (size - 1) / 2) - used_inside_;
  if (unused_inside > (has(token) ? 1 : 0))
    return {};

  geography::Decision decision{Verdict::Win, geography::Method::Kernel};
  const auto way_in =
      std::ranges::find_if(order_, [&](Vertex move) { return !battle.used({token, move}); });
  if (way_in != order_.end())
    decision.move = {token, *way_in};
  else if (!has(token))
    decision.move = {token, token};
  else if (unused_inside == 0)
    decision.verdict = Verdict::Lose;
  else
    return {};

  decision.kernel = order_;
  if (decision.move && decision.move->is_loop())
    decision.kernel.push_back(token);
  return decision;
}

} // namespace whowins::games
