#include "games/token.hpp"

#include "games/explain.hpp"
#include "geography/live_graph.hpp"
#include "geography/retrograde.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <set>

namespace whowins::games {
namespace {

using geography::Fate;
using geography::Part;

Result result_of(Fate fate) {
  if (fate.verdict == Verdict::Draw)
    return {Verdict::Draw};
  return {fate.verdict, fate.length};
}

std::string reason_for(Fate fate, const std::optional<std::string>& move) {
  if (!move)
    return "There is no move, so the first player loses.";
  if (fate.verdict == Verdict::Draw)
    return fmt::format("Working back from the dead ends never reaches this vertex, so neither "
                       "player can force a win. Moving to {} keeps the draw.",
                       *move);
  return fmt::format(fmt::runtime(fate.verdict == Verdict::Win
                                      ? "Working back from the dead ends shows that {} is lost for "
                                        "whoever must move there. Going there wins in {} in all."
                                      : "Working back from the dead ends shows that every move "
                                        "leads to a won vertex. Going to {} lasts longest: {}."),
                     *move, text::counted(fate.length, "move"));
}

void explain_token(const Names& names, const std::vector<Fate>& fates, Vertex start,
                   Report& report) {
  report.explanation = {
      fmt::format("The token is on {}, and the first player is to move.", names[start]),
      reason_for(fates[start], report.answer.move)};
  std::set<Vertex> seen;
  std::string line;
  Vertex at = start;
  for (; fates[at].next != no_vertex && seen.size() < longest_line && seen.insert(at).second;) {
    at = fates[at].next;
    report.line.push_back(names[at]);
    line += names[at] + ", ";
  }
  if (!line.empty())
    report.explanation.push_back(fmt::format(
        "Best play: {}and {}.", line, fates[at].next == no_vertex ? "no move is left" : "so on"));
}

} // namespace

Report analyse_token(const graph::NamedGraph& graph, std::optional<Vertex> start, Request request) {
  const std::vector<Fate> fates = geography::retrograde(graph.graph);
  const auto answer_for = [&](Vertex vertex) {
    Answer answer{result_of(fates[vertex]), method_name(Method::Propagation)};
    if (fates[vertex].next != no_vertex)
      answer.move = graph.names[fates[vertex].next];
    return answer;
  };

  Report report{"token", player_after(0).id, player_after(0).id};
  if (!start) {
    report.starts.emplace().reserve(fates.size());
    for (Vertex vertex = 0; vertex < fates.size(); ++vertex)
      report.starts->push_back({graph.names[vertex], answer_for(vertex)});
    if (request.explain)
      report.explanation = {"Propagation back from the dead ends decides the wins and the losses. "
                            "What it never reaches is drawn."};
    return report;
  }

  report.answer = answer_for(*start);
  if (request.moves) {
    const Adjacency adjacency(graph.graph);
    std::set<Vertex> targets;
    for (const Adjacency::Link link : adjacency[*start])
      targets.insert(link.to);
    report.moves.emplace();
    for (const Vertex target : targets)
      report.moves->push_back({graph.names[target], result_of({opposite(fates[target].verdict),
                                                               fates[target].length + 1})});
  }
  if (request.explain)
    explain_token(graph.names, fates, *start, report);
  return report;
}

void prove_token(const Graph& graph, Vertex start, proof::Script& script) {
  const Part reach = geography::LiveGraph(graph).part_from(start);
  const std::vector<Fate> fates = geography::retrograde(reach.graph);
  for (Vertex vertex = 0; vertex < fates.size(); ++vertex)
    if (fates[vertex].verdict != Verdict::Draw)
      script.step("length", std::array{reach.names[vertex], fates[vertex].length});
}

} // namespace whowins::games
