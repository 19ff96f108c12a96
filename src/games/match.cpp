#include "games/match.hpp"

#include "games/explain.hpp"
#include "games/fair_share.hpp"

#include <algorithm>

namespace whowins::games {
namespace {

/// Judges every move. The position's own verdict is sought alongside, since theory may know it
/// when the moves are out of reach, and the moves may give it first.
std::vector<Row> judge_moves(Match& match, Match::Ruling& ruling, search::Session& session) {
  const std::vector<Match::Move> moves = match.moves();
  std::vector<Row> rows;
  rows.reserve(moves.size());
  for (const Match::Move& move : moves)
    rows.push_back({match.move_name(move.edge), {Verdict::Unknown}, move.count});

  std::string obstacle;
  share_effort(moves.size() + 1, session, [&](std::size_t question, search::Effort effort) {
    if (question == 0) {
      if (!ruling.decision.settled())
        ruling = match.decide(session, effort);
      return ruling.decision.settled();
    }
    Result& result = rows[question - 1].result;
    if (ruling.decision.verdict == Verdict::Lose) {
      result.verdict = Verdict::Lose;
      return true;
    }
    const Edge move = moves[question - 1].edge;
    match.play(move);
    const geography::Decision after = match.decide(session, effort).decision;
    match.undo();
    result.verdict = opposite(after.verdict);
    if (!after.obstacle.empty())
      obstacle = after.obstacle;
    if (result.verdict == Verdict::Win && ruling.decision.verdict == Verdict::Unknown)
      ruling = {{Verdict::Win, geography::Method::Search}, move};
    return after.settled();
  });

  const auto loses = [](const Row& row) { return row.result.verdict == Verdict::Lose; };
  if (ruling.decision.verdict == Verdict::Unknown && std::ranges::all_of(rows, loses))
    ruling.decision = {Verdict::Lose, geography::Method::Search};
  if (ruling.decision.obstacle.empty())
    ruling.decision.obstacle = obstacle;
  return rows;
}

} // namespace

Report analyse(Match& match, Request request, search::Session& session) {
  Report report{std::string(match.game())};
  report.to_move = match.to_move().id;
  report.verdict_for = match.verdict_for().id;

  Match::Ruling ruling;
  if (request.moves)
    report.moves = judge_moves(match, ruling, session);
  else
    ruling = match.decide(session, search::full_effort);

  const Verdict verdict = ruling.decision.verdict;
  report.result.verdict = report.verdict_for == report.to_move ? verdict : opposite(verdict);
  report.method = method_name(ruling.decision.method);
  report.obstacle = ruling.decision.obstacle;
  if (ruling.move)
    report.move = match.move_name(*ruling.move);
  if (request.explain)
    explain(match, ruling, session, report);
  return report;
}

} // namespace whowins::games
