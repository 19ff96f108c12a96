#pragma once

#include "games/match.hpp"

#include <functional>

namespace whowins::games {

/// Judges every move. The position's own `decision` is sought alongside, since theory may know it
/// when the moves are out of reach, and the moves may give it first.
std::vector<MoveRow> judge_moves(Match& match, Decision& decision, std::span<const double> steady,
                                 search::Engine& engine);

/// The result of each move, from the decision on the position after it. Open moves are ranked.
std::vector<Result> results_of_moves(std::span<const Verdict> verdicts_after,
                                     std::span<const double> promises_after);
/// "HEADING: a, b and 3 more", for the rows with this verdict, by their rank; empty if there is
/// none.
std::string list_rows(std::string_view heading, std::span<const MoveRow> rows, Verdict verdict);

/// A game before its start is chosen.
struct Starts {
  Vocabulary vocabulary;
  Vertex count;
  std::function<std::string(Vertex)> name;
  std::function<std::string(Edge)> move_name;
  std::function<Decision(Vertex, const Budget&)> decide;
};

/// Decides every start. With `question.moves`, each won start has its winning move.
Report decide_starts(const Starts& starts, const Question& question, search::Engine& engine);

} // namespace whowins::games
