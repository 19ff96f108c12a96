#include "geography/undirected/undirected_edge.hpp"

#include "geography/undirected/bit_sets/undirected_cursor.hpp"
#include "geography/undirected/bridges.hpp"
#include "geography/undirected/lists/list_cursor.hpp"

#include <algorithm>

namespace whowins::geography {
namespace {

/// Cancels edges in pairs, and lists each such edge once in `cancelled`.
Graph without_parallel_pairs(const Graph& graph, std::vector<Edge>& cancelled) {
  std::vector<Edge> edges = graph.edges;
  // Only the parity of a count matters, so a repeated edge is listed two or three times.
  for (EdgeId id = 0; id < graph.counts.size(); ++id)
    if (graph.counts[id] > 1)
      edges.insert(edges.end(), 1 + graph.counts[id] % 2, graph.edges[id]);
  std::ranges::sort(edges, polled_less, &Edge::unordered_code);
  const auto ends_with = [](const std::vector<Edge>& list, Edge edge) {
    return !list.empty() && list.back().unordered_code() == edge.unordered_code();
  };
  Graph simple{graph.order};
  for (const Edge edge : polled(edges)) {
    if (!ends_with(simple.edges, edge)) {
      simple.edges.push_back(edge);
      continue;
    }
    simple.edges.pop_back();
    if (!ends_with(cancelled, edge))
      cancelled.push_back(edge);
  }
  return simple;
}

Decision decide_without_lists(const Graph& part, const Budget& budget) {
  const auto bipartite = BipartiteSolver::of(part);
  return bipartite ? bipartite->decide(0, budget) : Decision::too_large();
}

Decision decide_block(const Graph& part, const Budget& budget) {
  // A search needs two copies of the lists: the root's and a worker's.
  if (!budget.engine.affords(ListGraph::bytes_for(part) * 2))
    return decide_without_lists(part, budget);
  if (Decision decision = decide_by_kernel(part, 0); decision.settled())
    return decision;
  if (const auto bipartite = BipartiteSolver::of(part))
    return bipartite->decide(0, budget);
  return decide_by_search(*undirected_cursor(part, 0), budget);
}

/// Writes the proof of a block's decision. `names` maps the vertices of the block's component to
/// those of the input.
void prove_block(Subgraph block, std::span<const Vertex> names, const Decision& decision,
                 search::Engine& engine, proof::Script& script) {
  for (Vertex& name : block.names)
    name = names[name];
  script.translate(block.names);
  if (decision.method == Method::Search && decision.verdict != Verdict::Unknown)
    proof::write_strategy(*undirected_cursor(block.graph, 0), decision.verdict, engine, script);
  else
    write_kernel(decision, script);
  script.translate(names);
}

/// Cuts the bridges, and decides the block that is left. Also writes the proof, if given a script.
Decision decide_component(const Subgraph& component, Vertex token, const Budget& budget,
                          proof::Script* script) {
  const Budget far_side_budget{budget.engine, std::min(budget.max_nodes, bridge_nodes),
                               script != nullptr ? Grounds::All : Grounds::None};
  LiveGraph live(component.graph);
  const auto crossing = cut_bridges(live, token, [&](Edge bridge, const Subgraph& far_side) {
    const Decision beyond =
        budget.engine.expired() ? Decision() : decide_block(far_side.graph, far_side_budget);
    if (script != nullptr && beyond.verdict != Verdict::Unknown) {
      const bool wins = beyond.verdict == Verdict::Lose;
      script->step(!wins                  ? "bridge-loses"
                   : bridge.from == token ? "move"
                                          : "bridge-wins",
                   bridge.ends());
      prove_block(far_side, component.names, beyond, budget.engine, *script);
    }
    return beyond.verdict;
  });
  if (crossing)
    return {Verdict::Win, Method::Bridge, Edge{token, *crossing}};

  const Subgraph block = live.subgraph_from(token);
  Decision decision = decide_block(block.graph, budget);
  if (script != nullptr)
    prove_block(block, component.names, decision, budget.engine, *script);
  decision.rename(block.names);
  decision.reduced = block.graph.edges.size() < component.graph.edges.size();
  return decision;
}

} // namespace

std::unique_ptr<GraphCursor> undirected_cursor(const Graph& graph, Vertex token) {
  if (graph.order <= lane_count)
    return std::make_unique<UndirectedCursor<lane_count>>(SmallGraph(graph, token));
  if (graph.order <= max_bit_set_vertices)
    return std::make_unique<UndirectedCursor<max_bit_set_vertices>>(MediumGraph(graph, token));
  return std::make_unique<ListCursor>(graph, token);
}

// The search at the token gets a budget that grows with the graph's size. The searches after its
// moves share twice as much.
Decision decide_by_kernel(const Graph& graph, Vertex token) {
  const std::int64_t size = std::ssize(graph.edges) + 1;
  const std::int64_t work = std::min(size * size * 16, 32 * size + 1'000'000);
  ListGraph lists(graph);
  ListKernelSearch search;
  if (search.find(lists, token, work))
    return {Verdict::Lose, Method::Kernel, std::nullopt, search.kernel()};

  std::vector targets(lists.neighbours_of(token).begin(), lists.neighbours_of(token).end());
  if (lists.has_loop(token))
    targets.push_back(token);
  const std::int64_t move_count = std::ssize(targets);
  for (const Vertex target : targets) {
    lists.remove({token, target});
    if (search.find(lists, target, 2 * work / move_count + 32 * std::int64_t{lists.degree(target)}))
      return {Verdict::Win, Method::Kernel, Edge{token, target}, search.kernel()};
    lists.roll_back(0);
  }
  return {Verdict::Unknown, Method::Kernel};
}

void write_kernel(const Decision& decision, proof::Script& script) {
  if (decision.verdict == Verdict::Unknown)
    throw proof::Unfinished();
  if (decision.verdict == Verdict::Win)
    script.step("move", decision.move->ends());
  script.step("kernel", decision.kernel);
}

UndirectedEdgeSolver::UndirectedEdgeSolver(const Graph& graph)
    : simple_(without_parallel_pairs(graph, cancelled_)), addresses_(graph.order) {}

UndirectedEdgeSolver::Address UndirectedEdgeSolver::address_of(Vertex start) {
  if (addresses_[start].component == no_vertex) {
    Subgraph part = simple_.subgraph_from(start);
    for (Vertex vertex = 0; vertex < part.graph.order; ++vertex)
      addresses_[part.names[vertex]] = {static_cast<std::uint32_t>(components_.size()), vertex};
    auto bipartite = BipartiteSolver::of(part.graph);
    components_.push_back({std::move(part), std::move(bipartite)});
  }
  return addresses_[start];
}

BridgeTree& UndirectedEdgeSolver::Component::bridge_tree() {
  if (!bridges)
    bridges = std::make_unique<BridgeTree>(part.graph, decide_block);
  return *bridges;
}

// A single start needs each bridge in one direction only. So the bridge tree is not used for vertex
// 0, which is the first start asked about.
Decision UndirectedEdgeSolver::decide(Vertex start, const Budget& budget) {
  const auto [index, token] = address_of(start);
  Component& component = components_[index];
  std::optional<Decision> decision;
  if (component.bipartite)
    decision = component.bipartite->decide(token, budget);
  else if (token != 0)
    decision = component.bridge_tree().decide(token, budget);
  if (!decision)
    decision = decide_component(component.part, token, budget, nullptr);
  decision->rename(component.part.names);
  decision->reduced = decision->reduced || !cancelled_.empty();
  return *std::move(decision);
}

std::optional<Decision> UndirectedEdgeSolver::decide_after(Edge move, const Budget& budget) {
  const Address from = address_of(move.from);
  const Address to = addresses_[move.to];
  if (to.component != from.component)
    return std::nullopt;
  Component& component = components_[from.component];
  const Edge local{from.vertex, to.vertex};
  std::optional<Decision> decision = component.bipartite
                                         ? component.bipartite->decide_after(local, budget)
                                         : component.bridge_tree().decide_after(local, budget);
  if (decision)
    decision->rename(component.part.names);
  return decision;
}

void UndirectedEdgeSolver::prove(Vertex start, search::Engine& engine, proof::Script& script) {
  for (const Edge edge : polled(cancelled_))
    script.step("cancel", edge.ends());
  const auto [index, token] = address_of(start);
  const auto& [part, bipartite, bridges] = components_[index];
  script.translate(part.names);
  if (bipartite)
    write_kernel(bipartite->decide(token, {engine}), script);
  else
    decide_component(part, token, {engine}, &script);
  script.translate({});
}

} // namespace whowins::geography
