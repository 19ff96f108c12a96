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
      blocks_(without(graph, bridges_)), records_(graph.order), won_(graph.order),
      open_crossings_(graph.order) {
  for (Vertex vertex = 0; vertex < graph.order; ++vertex)
    if (records_[vertex].block == no_vertex)
      for (const Subgraph block = blocks_.subgraph_from(vertex); const Vertex member : block.names)
        records_[member].block = vertex;
  for (const Bridge& bridge : polled(bridges_)) {
    records_[bridge.crossing.to].parent = bridge.near;
    ++open_crossings_[records_[bridge.near].block];
    ++open_crossings_[records_[bridge.crossing.to].block];
  }
}

Verdict& BridgeTree::after(Edge crossing) {
  if (records_[crossing.to].parent == crossing.from)
    return records_[crossing.to].after_entering;
  assert(records_[crossing.from].parent == crossing.to);
  return records_[crossing.from].after_leaving;
}

// A crossing depends on all the other crossings out of the block that it enters. So those that lead
// away from vertex 0 are decided from the leaves inward, and then the others from the root outward.
void BridgeTree::decide_crossings(const Budget& budget) {
  const Budget per_crossing{budget.engine, std::min(budget.max_nodes, bridge_nodes),
                            budget.grounds};
  if (last_budget_ >= per_crossing.max_nodes)
    return;
  for (const Bridge& bridge : polled(bridges_))
    decide_crossing({bridge.near, bridge.crossing.to}, per_crossing);
  for (const Bridge& bridge : polled(std::views::reverse(bridges_)))
    decide_crossing({bridge.crossing.to, bridge.near}, per_crossing);
  if (!budget.engine.expired())
    last_budget_ = per_crossing.max_nodes;
}

void BridgeTree::decide_crossing(Edge crossing, const Budget& budget) {
  Verdict& verdict = after(crossing);
  if (verdict != Verdict::Unknown || budget.engine.expired())
    return;
  verdict = decide_at(crossing.to, crossing.from, budget).value_or(Decision()).verdict;
  VertexRecord& near = records_[crossing.from];
  if (verdict != Verdict::Unknown)
    --open_crossings_[near.block];
  if (verdict == Verdict::Lose) {
    near.winning = {crossing.to, near.winning[0]};
    won_[crossing.from] = true;
  }
}

std::optional<Decision> BridgeTree::decide_at(Vertex vertex, Vertex from, const Budget& budget) {
  VertexRecord& record = records_[vertex];
  for (const Vertex far_end : record.winning)
    if (far_end != no_vertex && far_end != from)
      return Decision{Verdict::Win, Method::Bridge, Edge{vertex, far_end}};
  const bool way_back_open = from != no_vertex && after({vertex, from}) == Verdict::Unknown;
  if (open_crossings_[record.block] > (way_back_open ? 1U : 0U))
    return std::nullopt;

  if (record.verdict != Verdict::Unknown &&
      (record.next != no_vertex || budget.grounds == Grounds::None))
    return Decision{record.verdict, record.method,
                    record.next != no_vertex ? std::optional(Edge{vertex, record.next})
                                             : std::nullopt};
  const Subgraph block = blocks_.subgraph_from(vertex, won_);
  Decision decision = decide_block_(block.graph, budget);
  decision.rename(block.names);
  record.verdict = decision.verdict;
  record.method = decision.method;
  record.next = decision.move ? decision.move->to : no_vertex;
  return decision;
}

std::optional<Decision> BridgeTree::decide(Vertex start, const Budget& budget) {
  decide_crossings(budget);
  return decide_at(start, no_vertex, budget);
}

std::optional<Decision> BridgeTree::decide_after(Edge move, const Budget& budget) {
  if (records_[move.to].parent != move.from && records_[move.from].parent != move.to)
    return std::nullopt;
  decide_crossings(budget);
  return decide_at(move.to, move.from, budget);
}

} // namespace whowins::geography
