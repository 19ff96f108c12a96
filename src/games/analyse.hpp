#pragma once

#include "games/match.hpp"

#include <functional>

namespace whowins::games {

/// Decides the match's position, which it leaves as it was.
Report analyse(Match& match, Request request, search::Session& session);

/// A game before its start is chosen.
struct Starts {
  std::string_view game;
  Vocabulary vocabulary;
  Vertex count;
  std::function<std::string(Vertex)> name;
  std::function<std::string(Edge)> move_name;
  std::function<Decision(Vertex, const Ask&)> decide;
};

/// Decides every start. With `request.moves`, each won start has its winning move.
Report analyse(const Starts& starts, Request request, search::Session& session);

} // namespace whowins::games
