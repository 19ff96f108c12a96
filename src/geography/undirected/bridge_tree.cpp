#include "geography/undirected/bridge_tree.hpp"

#include <cassert>
#include <ranges>

namespace whowins::geography {
namespace {

Graph without(Graph graph, const std::vector<Bridge>& bridges) {
  for (const Bridge& bridge : polled(bridges))
    graph.edges[bridge.crossing.edge].from = no_vertex;
  std::erase_if(graph.edges, [](Edge edge) { return edge.from == no_vertex; });
  return graph;
}

} // namespace

BridgeTree::BridgeTree(const Graph& graph, DecideBlock decide_block)
    : decide_block_(decide_block), bridges_(find_bridges(LiveGraph(graph), 0)),
      blocks_(without(graph, bridges_)), facts_(graph.order), won_(graph.order),
      open_crossings_(graph.order) {
  for (Vertex vertex = 0; vertex < graph.order; ++vertex)
    if (facts_[vertex].block == no_vertex)
      for (const Subgraph block = blocks_.subgraph_from(vertex); const Vertex member : block.names)
        facts_[member].block = vertex;
  for (const Bridge& bridge : polled(bridges_)) {
    facts_[bridge.crossing.to].above = bridge.near;
    ++open_crossings_[facts_[bridge.near].block];
    ++open_crossings_[facts_[bridge.crossing.to].block];
  }
}

Verdict& BridgeTree::after(Edge crossing) {
  if (facts_[crossing.to].above == crossing.from)
    return facts_[crossing.to].after_entering;
  assert(facts_[crossing.from].above == crossing.to);
  return facts_[crossing.from].after_leaving;
}

// A crossing needs all others out of the block that it enters. Those that lead away from vertex 0
// get them from the far end inward, and those that lead towards it in the opposite order.
void BridgeTree::judge_bridges(const Budget& budget) {
  const Budget brief{budget.engine, std::min(budget.max_nodes, bridge_nodes), budget.grounds};
  if (judged_with_ >= brief.max_nodes)
    return;
  for (const Bridge& bridge : polled(bridges_))
    judge({bridge.near, bridge.crossing.to}, brief);
  for (const Bridge& bridge : polled(std::views::reverse(bridges_)))
    judge({bridge.crossing.to, bridge.near}, brief);
  if (!budget.engine.expired())
    judged_with_ = brief.max_nodes;
}

void BridgeTree::judge(Edge crossing, const Budget& budget) {
  Verdict& verdict = after(crossing);
  if (verdict != Verdict::Unknown || budget.engine.expired())
    return;
  verdict = enter(crossing.to, crossing.from, budget).value_or(Decision()).verdict;
  Facts& near = facts_[crossing.from];
  if (verdict != Verdict::Unknown)
    --open_crossings_[near.block];
  if (verdict == Verdict::Lose) {
    near.winning = {crossing.to, near.winning[0]};
    won_[crossing.from] = true;
  }
}

std::optional<Decision> BridgeTree::enter(Vertex vertex, Vertex from, const Budget& budget) {
  Facts& own = facts_[vertex];
  for (const Vertex far_end : own.winning)
    if (far_end != no_vertex && far_end != from)
      return Decision{Verdict::Win, Method::Bridge, Edge{vertex, far_end}};
  const bool way_back_open = from != no_vertex && after({vertex, from}) == Verdict::Unknown;
  if (open_crossings_[own.block] > (way_back_open ? 1U : 0U))
    return std::nullopt;

  if (own.verdict != Verdict::Unknown && (own.next != no_vertex || budget.grounds == Grounds::None))
    return Decision{own.verdict, own.method,
                    own.next != no_vertex ? std::optional(Edge{vertex, own.next}) : std::nullopt};
  const Subgraph block = blocks_.subgraph_from(vertex, won_);
  Decision decision = decide_block_(block.graph, budget);
  decision.rename(block.names);
  own.verdict = decision.verdict;
  own.method = decision.method;
  own.next = decision.move ? decision.move->to : no_vertex;
  return decision;
}

std::optional<Decision> BridgeTree::decide(Vertex start, const Budget& budget) {
  judge_bridges(budget);
  return enter(start, no_vertex, budget);
}

std::optional<Decision> BridgeTree::decide_after(Edge move, const Budget& budget) {
  if (facts_[move.to].above != move.from && facts_[move.from].above != move.to)
    return std::nullopt;
  judge_bridges(budget);
  return enter(move.to, move.from, budget);
}

} // namespace whowins::geography
