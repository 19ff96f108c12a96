// Answers the questions that involve many positions of a geography game: the verdict of every move,
// or of every start. The positions share the search by round robin, so the easy ones finish first.
#pragma once

#include "games/match.hpp"

#include <functional>

namespace whowins::games {

/// Returns a row for every legal move, and updates `decision`, the decision on the position itself.
/// Both are pursued together: a theorem may decide the position when its moves are too hard, and a
/// winning move may be found first. Open moves are ranked by `move_priors`, or, if that
/// is empty, by the win chances that the search ends with.
std::vector<MoveRow> judge_moves(Match& match, Decision& decision,
                                 std::span<const double> move_priors, search::Engine& engine);

/// Returns the result of each move for its player, given the verdict and the win chance of the
/// position after it. Open moves are ranked, starting with the one that leaves the opponent the
/// least.
std::vector<Result> results_of_moves(std::span<const Verdict> verdicts_after,
                                     std::span<const double> win_chances_after);
/// Lists the rows that have this verdict, by rank, as "HEADING: a, b and 3 more". Returns an empty
/// string if there are none.
std::string list_rows(std::string_view heading, std::span<const MoveRow> rows, Verdict verdict);

/// The vertices on which a game could start, with the means to name and decide them.
struct StartList {
  Vocabulary vocabulary;
  Vertex count;
  std::function<std::string(Vertex)> name;
  std::function<std::string(Edge)> move_name;
  std::function<Decision(Vertex, const Budget&)> decide;
};

/// Decides every start. With `question.moves`, each won start has its winning move.
Report decide_starts(const StartList& starts, const Question& question, search::Engine& engine);

} // namespace whowins::games
