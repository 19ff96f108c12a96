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
  const Key rules = hash(std::as_bytes(std::span(core.aliases)), core.uses == Uses::Edges ? 1 : 2);
  return {std::move(core), std::move(names), rules.low};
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

Decision DirectedSolver::decide_in_core(Vertex start, std::optional<EdgeId> played,
                                        const Ask& ask) {
  const ArcPosition::Mark untouched = core_.mark();
  core_.start_at(start);
  if (played)
    core_.play(*played);
  const ArcPosition::Finding finding = core_.reduce();
  Decision decision{finding.verdict, Method::Reduction};
  if (finding.verdict == Verdict::Win) {
    decision.move = core_.edge(finding.arc);
  } else if (finding.verdict == Verdict::Unknown) {
    const DirectedCursor root(core_.compacted());
    decision =
        decide_by_search(root, ask, [&root](EdgeId arc) { return root.position().edge(arc); });
    decision.rename(root.position().names());
  }
  core_.roll_back(untouched);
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
