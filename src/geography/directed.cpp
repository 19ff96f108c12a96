#include "geography/directed.hpp"

#include "geography/directed_cursor.hpp"

#include <algorithm>
#include <numeric>

namespace whowins::geography {
namespace {

/// One arc for each way in which the token can move.
Graph without_aliases(const Network& network) {
  const Adjacency users = users_of(network);
  Graph moves{network.graph.order, {}, true};
  moves.edges.reserve(network.graph.edges.size());
  for (const Edge arc : network.graph.edges)
    for (const Adjacency::Link user : users[arc.from])
      moves.edges.push_back({user.to, arc.to});
  return moves;
}

} // namespace

DirectedSolver::DirectedSolver(Network network)
    : network_(std::move(network)), outgoing_(network_.graph),
      fates_(retrograde(without_aliases(network_))), core_(make_core()) {}

ArcPosition DirectedSolver::make_core() const {
  const Vertex order = network_.graph.order;
  const auto drawn = [this](Vertex vertex) { return fates_[vertex].verdict == Verdict::Draw; };
  std::vector<bool> in_use(order);
  for (Vertex vertex = 0; vertex < order; ++vertex)
    for (const Vertex head : {vertex, network_.aliases[vertex]})
      if (drawn(vertex) && head != no_vertex)
        in_use[head] = true;

  Network core{{order, {}, true}, {}, network_.aliases, network_.uses};
  for (EdgeId arc = 0; arc < network_.counts.size(); ++arc)
    if (const Edge edge = network_.graph.edges[arc]; in_use[edge.from] && drawn(edge.to))
      core.add(edge, network_.counts[arc]);
  std::vector<Vertex> names(order);
  std::iota(names.begin(), names.end(), Vertex{0});
  std::vector<Edge> aliases;
  for (const Vertex vertex : names)
    if (core.aliases[vertex] != no_vertex)
      aliases.push_back({vertex, core.aliases[vertex]});
  return {std::move(core), std::move(names), std::move(aliases)};
}

Decision DirectedSolver::decide_by_fate(Vertex start) const {
  const Fate fate = fates_[start];
  Decision decision{fate.verdict, Method::Propagation};
  if (fate.next != no_vertex) {
    const auto own = outgoing_[start];
    const bool is_own = std::ranges::find(own, fate.next, &Adjacency::Link::to) != own.end();
    decision.move = {is_own ? start : network_.aliases[start], fate.next};
  }
  return decision;
}

Decision DirectedSolver::decide_in_core(Vertex start, std::optional<EdgeId> played, const Ask& ask,
                                        proof::Script* script) {
  const ArcPosition::Mark untouched = core_.mark();
  core_.start_at(start);
  if (played)
    core_.play(*played);
  const ArcPosition::Finding finding = core_.reduce_fully(script);
  std::optional<DirectedCursor> root;
  if (finding.verdict == Verdict::Unknown)
    root.emplace(core_.compacted());
  else if (script != nullptr)
    core_.write(finding, *script);
  core_.roll_back(untouched);
  if (finding.verdict == Verdict::Win)
    return {Verdict::Win, Method::Reduction, core_.edge(finding.arc)};
  if (finding.verdict == Verdict::Lose)
    return {Verdict::Lose, Method::Reduction};

  Decision decision = decide_by_search(*root, ask);
  decision.rename(root->position().names());
  if (script != nullptr) {
    if (decision.verdict == Verdict::Unknown)
      throw proof::Unfinished();
    script->translate(root->position().names());
    proof::write_strategy(*root, decision.verdict, ask.session, *script);
    script->translate({});
  }
  return decision;
}

Decision DirectedSolver::decide(Vertex start, const Ask& ask) {
  if (fates_[start].verdict != Verdict::Draw)
    return decide_by_fate(start);
  if (ask.effort == 0)
    return {};
  auto& [effort, decision] = attempts_[start];
  if (!decision.settled() && (ask.effort != effort || effort == search::full_effort)) {
    effort = ask.effort;
    decision = decide_in_core(start, std::nullopt, ask);
  }
  return decision;
}

void DirectedSolver::prove(Vertex start, search::Session& session, proof::Script& script) {
  const Fate own = fates_[start];
  std::vector<Vertex> won;
  for (Vertex vertex = 0; vertex < fates_.size(); ++vertex)
    if (fates_[vertex].verdict == Verdict::Win &&
        (own.verdict == Verdict::Draw || fates_[vertex].length < own.length))
      won.push_back(vertex);
  std::ranges::stable_sort(won, {}, [this](Vertex vertex) { return fates_[vertex].length; });
  for (const Vertex vertex : won)
    script.step("wins", *decide_by_fate(vertex).move);

  if (own.verdict == Verdict::Draw) {
    decide_in_core(start, std::nullopt, {session}, &script);
    return;
  }
  if (own.verdict == Verdict::Win)
    script.step("move", *decide_by_fate(start).move);
  script.step("done");
}

// Best play from a decided vertex never returns to it, and never enters the core. So no fate that
// the rest of the game relies on depends on the arc just played.
std::optional<Decision> DirectedSolver::decide_after(Edge move, const Ask& ask) {
  if (network_.uses == Uses::Vertices)
    return std::nullopt;
  const std::optional<EdgeId> arc = core_.find(move);
  if (!arc)
    return decide(move.to, ask);
  return ask.effort == 0 ? Decision() : decide_in_core(move.to, arc, ask);
}

} // namespace whowins::geography
