#include "games/dance/rules/battle.hpp"

#include <algorithm>
#include <numeric>

namespace whowins::rules {

Graph Battle::remaining(std::span<const Vertex> moves) const {
  Graph graph{static_cast<Vertex>(moves.size())};
  for (Vertex a = 0; a < graph.order; ++a)
    for (const Vertex b : polled(std::views::iota(a, graph.order)))
      if (!used({moves[a], moves[b]}))
        graph.edges.push_back({a, b});
  return graph;
}

Graph Battle::remaining() const {
  std::vector<Vertex> moves(move_count_);
  std::iota(moves.begin(), moves.end(), Vertex{0});
  return remaining(moves);
}

std::optional<std::string> Battle::objection(Edge turn) const {
  if (token() && turn.from != token())
    return "turn starts with " + std::to_string(turn.from) + ", but the turn before ended with " +
           std::to_string(*token());
  if (!used(turn))
    return std::nullopt;
  const auto earlier = std::ranges::find(turns_, turn.unordered_code(), &Edge::unordered_code);
  return "the pair " + std::to_string(turn.from) + " " + std::to_string(turn.to) +
         " was already used, in turn " + std::to_string(earlier - turns_.begin() + 1);
}

bool Battle::play(Edge turn) {
  if ((token() && turn.from != token()) || !used_.insert(turn.unordered_code()).second)
    return false;
  turns_.push_back(turn);
  return true;
}

void Battle::undo() {
  used_.erase(turns_.back().unordered_code());
  turns_.pop_back();
}

void Battle::reserve(std::size_t turns) {
  turns_.reserve(turns);
  used_.reserve(turns);
}

} // namespace whowins::rules
