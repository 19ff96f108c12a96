#include "geography/undirected_edge.hpp"

#include "geography/bipartite.hpp"
#include "geography/bridges.hpp"
#include "geography/plain_cursor.hpp"
#include "geography/undirected_cursor.hpp"

#include <algorithm>

namespace whowins::geography {
namespace {

template <class Use>
auto with_bit_graph(const Graph& graph, Vertex token, Use use) {
  return with_capacity<16, 64, most_bit_set_vertices>(
      graph.order, [&](auto capacity) { return use(BitGraph<capacity>(graph, token)); });
}

Graph without_parallel_pairs(const Graph& graph) {
  std::vector<Edge> edges = graph.edges;
  std::ranges::sort(edges, {}, &Edge::unordered_code);
  Graph simple{graph.order};
  for (const Edge edge : edges) {
    if (!simple.edges.empty() && simple.edges.back().unordered_code() == edge.unordered_code())
      simple.edges.pop_back();
    else
      simple.edges.push_back(edge);
  }
  return simple;
}

Decision decide_block(const Graph& part, const Ask& ask) {
  const auto from_start = [](std::uint32_t target) { return Edge{0, target}; };
  const bool small = part.order <= most_bit_set_vertices;
  if (Decision decision = small ? decide_by_kernel(part, 0) : Decision(); decision.settled())
    return decision;
  if (const auto bipartite = BipartiteSolver::of(part))
    return bipartite->decide(0, ask);
  if (!small)
    return decide_by_search(PlainCursor(part, 0), ask, from_start);
  return with_bit_graph(part, 0, [&](const auto& position) {
    return decide_by_search(UndirectedCursor(position), ask, from_start);
  });
}

Decision decide_component(const Graph& graph, Vertex token, const Ask& ask) {
  // A far side that resists this much is left to the main search, which may not need it.
  const Ask far_ask{ask.session, std::min<search::Effort>(ask.effort, 20'000), false};
  LiveGraph live(graph);
  const auto crossing = cut_bridges(live, token, [&](const Part& far_side) {
    return ask.session.expired() ? Verdict::Unknown : decide_block(far_side.graph, far_ask).verdict;
  });
  if (crossing)
    return {Verdict::Win, Method::Bridge, Edge{token, *crossing}};

  const Part part = live.part_from(token);
  Decision decision = decide_block(part.graph, ask);
  decision.rename(part.names);
  decision.reduced = part.graph.edges.size() < graph.edges.size();
  return decision;
}

} // namespace

Decision decide_by_kernel(const Graph& graph, Vertex token) {
  return with_bit_graph(graph, token, [](const auto& position) {
    Decision decision{Verdict::Unknown, Method::Kernel};
    const auto is_lost = [&decision](const auto& candidate, unsigned steps) {
      const KernelSearch search(candidate, steps);
      if (search.kernel())
        for (const Vertex member : *search.kernel())
          decision.kernel.push_back(member);
      return search.kernel().has_value();
    };
    if (is_lost(position, 4096)) {
      decision.verdict = Verdict::Lose;
      return decision;
    }
    for (const Vertex target : position.moves()) {
      auto next = position;
      next.play(target);
      if (is_lost(next, 256)) {
        decision.verdict = Verdict::Win;
        decision.move = {position.token, target};
        break;
      }
    }
    return decision;
  });
}

UndirectedEdgeSolver::UndirectedEdgeSolver(const Graph& graph)
    : UndirectedEdgeSolver(without_parallel_pairs(graph), graph.edges.size()) {}

UndirectedEdgeSolver::UndirectedEdgeSolver(const Graph& simple, std::size_t edges_given)
    : simple_(simple), cancelled_(simple.edges.size() < edges_given), addresses_(simple.order) {}

Decision UndirectedEdgeSolver::decide(Vertex start, const Ask& ask) {
  if (addresses_[start].component == no_vertex) {
    Part part = simple_.part_from(start);
    for (Vertex vertex = 0; vertex < part.graph.order; ++vertex)
      addresses_[part.names[vertex]] = {static_cast<std::uint32_t>(components_.size()), vertex};
    auto bipartite = BipartiteSolver::of(part.graph);
    components_.push_back({std::move(part), std::move(bipartite)});
  }
  const auto [index, token] = addresses_[start];
  const auto& [part, bipartite] = components_[index];
  Decision decision =
      bipartite ? bipartite->decide(token, ask) : decide_component(part.graph, token, ask);
  decision.rename(part.names);
  decision.reduced = decision.reduced || cancelled_;
  return decision;
}

} // namespace whowins::geography
