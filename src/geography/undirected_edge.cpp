#include "geography/undirected_edge.hpp"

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

Decision search_for(const Cursor& root, search::Session& session, search::Effort effort) {
  const Outcome outcome = session.solve(root, effort);
  Decision decision{outcome.verdict, Method::Search, outcome.move};
  if (outcome.verdict == Verdict::Unknown && session.halt() == search::Halt::Memory)
    decision.obstacle = "the game is too long for the memory allowed";
  return decision;
}

Decision decide_part(const Graph& part, search::Session& session, search::Effort effort) {
  if (part.order > most_bit_set_vertices)
    return search_for(PlainCursor(part, 0), session, effort);
  if (Decision decision = decide_by_kernel(part, 0); decision.settled())
    return decision;
  return with_bit_graph(part, 0, [&](const auto& position) {
    return search_for(UndirectedCursor(position), session, effort);
  });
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
        decision.move = target;
        break;
      }
    }
    return decision;
  });
}

Decision decide_undirected_edge(const Graph& graph, Vertex token, search::Session& session,
                                search::Effort effort) {
  // A far side that resists this much is left to the main search, which may not need it.
  constexpr search::Effort far_side_effort = 20'000;
  LiveGraph live(without_parallel_pairs(graph));
  const auto crossing = cut_bridges(live, token, [&](const Part& far_side) {
    return session.expired()
               ? Verdict::Unknown
               : decide_part(far_side.graph, session, std::min(effort, far_side_effort)).verdict;
  });
  if (crossing)
    return {Verdict::Win, Method::Bridge, crossing};

  const Part part = live.part_from(token);
  Decision decision = decide_part(part.graph, session, effort);
  if (decision.move)
    decision.move = part.names[*decision.move];
  for (Vertex& member : decision.kernel)
    member = part.names[member];
  std::ranges::sort(decision.kernel);
  decision.reduced = part.graph.edges.size() < graph.edges.size();
  return decision;
}

} // namespace whowins::geography
