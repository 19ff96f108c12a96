#include "games/analyse.hpp"

#include "base/text/strings.hpp"
#include "games/explain.hpp"
#include "games/fair_share.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace whowins::games {

std::vector<MoveRow> judge_moves(Match& match, Decision& decision,
                                 std::span<const double> move_priors, search::Engine& engine) {
  const std::vector<Match::Move> moves = match.moves();
  std::vector<Verdict> verdicts(moves.size(), Verdict::Unknown);
  std::vector<double> win_chances(moves.size(), 1);
  std::string obstacle;
  // Question 0 is the position itself, and question i is the position after move i - 1.
  share_nodes(moves.size() + 1, engine, [&](std::size_t index, search::NodeBudget max_nodes) {
    if (index == 0) {
      if (!decision.settled())
        decision = match.choose({engine, max_nodes});
      return decision.settled();
    }
    if (decision.verdict == Verdict::Lose)
      return true;
    const Edge move = moves[index - 1].edge;
    const Decision after = match.decide_after(move, {engine, max_nodes, Grounds::None});
    verdicts[index - 1] = after.verdict;
    win_chances[index - 1] = after.win_chance;
    if (!after.obstacle.empty())
      obstacle = after.obstacle;
    if (after.verdict == Verdict::Lose && decision.verdict == Verdict::Unknown)
      decision = {Verdict::Win, Method::Search, move};
    return after.settled();
  });

  if (decision.verdict == Verdict::Lose)
    std::ranges::fill(verdicts, Verdict::Win);
  else if (decision.verdict == Verdict::Unknown &&
           std::cmp_equal(std::ranges::count(verdicts, Verdict::Win), verdicts.size()))
    decision = {Verdict::Lose, Method::Search, match.any_move()};
  if (decision.obstacle.empty())
    decision.obstacle = obstacle;
  const std::vector<Result> results =
      results_of_moves(verdicts, move_priors.empty() ? win_chances : move_priors);
  if (const auto best = std::ranges::find(results, std::size_t{1}, &Result::rank);
      best != results.end() && decision.verdict == Verdict::Unknown)
    decision.move = moves[best - results.begin()].edge;
  return match.rows(moves, results);
}

std::vector<Result> results_of_moves(std::span<const Verdict> verdicts_after,
                                     std::span<const double> win_chances_after) {
  std::vector<Result> results;
  std::vector<std::size_t> open;
  for (const Verdict verdict : verdicts_after) {
    if (verdict == Verdict::Unknown)
      open.push_back(results.size());
    results.push_back({opposite(verdict)});
  }
  std::ranges::stable_sort(open, {}, [&](std::size_t move) { return win_chances_after[move]; });
  for (std::size_t rank = 0; const std::size_t move : open)
    results[move].rank = ++rank;
  return results;
}

std::string list_rows(std::string_view heading, std::span<const MoveRow> rows, Verdict verdict) {
  constexpr std::size_t most_named = 30;
  std::vector<const MoveRow*> chosen;
  for (const MoveRow& row : rows)
    if (row.verdict == verdict)
      chosen.push_back(&row);
  std::ranges::stable_sort(chosen, {}, [](const MoveRow* row) { return row->rank; });
  std::vector<std::string> names;
  std::optional<std::size_t> last_rank;
  for (const MoveRow* row : chosen) // Moves of equal rank are equivalent, so only one is named.
    if (names.size() < most_named &&
        (!row->rank || row->rank != std::exchange(last_rank, row->rank)))
      names.push_back(row->name);
  return names.empty() ? "" : fmt::format("{}: {}", heading, text::listed(names, chosen.size()));
}

Report decide_starts(const StartList& starts, const Question& question, search::Engine& engine) {
  Report report;
  std::vector<StartRow>& rows = report.starts.emplace();
  rows.reserve(starts.count);
  for (const Vertex start : polled(starts.count)) {
    rows.emplace_back().name = starts.name(start);
    rows.back().verdict = Verdict::Unknown;
  }

  std::map<Method, std::size_t> decided_by;
  share_nodes(starts.count, engine, [&](std::size_t start, search::NodeBudget max_nodes) {
    const Grounds grounds = question.moves ? Grounds::Move : Grounds::None;
    const Decision decision =
        starts.decide(static_cast<Vertex>(start), {engine, max_nodes, grounds});
    Answer& answer = rows[start];
    answer.verdict = decision.verdict;
    answer.method = method_name(decision.method);
    if (question.moves && decision.move && decision.verdict != Verdict::Lose)
      answer.move = starts.move_name(*decision.move);
    if (decision.verdict != Verdict::Unknown)
      ++decided_by[decision.method];
    if (!decision.obstacle.empty())
      report.obstacle = decision.obstacle;
    return decision.settled();
  });
  if (question.explain) {
    report.explanation.emplace();
    for (const auto& [method, count] : decided_by)
      report.explanation->push_back(explain_method(method, count, starts.vocabulary));
  }
  return report;
}

} // namespace whowins::games
