#include "geography/undirected/bridges.hpp"

#include <algorithm>

namespace whowins::geography {

std::vector<Bridge> find_bridges(const LiveGraph& graph, Vertex token) {
  struct Visit {
    Bridge entry;
    std::size_t next_link;
    Vertex lowlink;
  };
  std::vector<Bridge> bridges;
  std::vector<Vertex> preorder(graph.order(), no_vertex);
  Vertex clock = 0;
  preorder[token] = clock++;
  std::vector<Visit> path{{{token, {token, UINT32_MAX}, 0}, 0, 0}};
  for (;;) {
    poll_deadline();
    Visit& visit = path.back();
    const Vertex at = visit.entry.crossing.to;
    if (visit.next_link < graph.links(at).size()) {
      const Adjacency::Link link = graph.links(at)[visit.next_link++];
      if (link.edge == visit.entry.crossing.edge || graph.is_removed(link.edge))
        continue;
      if (preorder[link.to] != no_vertex) {
        visit.lowlink = std::min(visit.lowlink, preorder[link.to]);
      } else {
        preorder[link.to] = clock++;
        path.push_back({{at, link, bridges.size()}, 0, preorder[link.to]});
      }
      continue;
    }
    const Visit done = visit;
    path.pop_back();
    if (path.empty())
      return bridges;
    if (done.lowlink == preorder[at])
      bridges.push_back(done.entry);
    path.back().lowlink = std::min(path.back().lowlink, done.lowlink);
  }
}

std::optional<Vertex> cut_bridges(LiveGraph& graph, Vertex token,
                                  const std::function<Verdict(Edge, const Subgraph&)>& decide) {
  const std::vector<Bridge> bridges = find_bridges(graph, token);
  std::optional<std::size_t> last_undecided;
  for (std::size_t index = 0; index < bridges.size(); ++index) {
    poll_deadline();
    const auto [near, crossing, first_behind] = bridges[index];
    if (graph.is_removed(crossing.edge) || (last_undecided && *last_undecided >= first_behind))
      continue;
    graph.set_removed(crossing.edge, true);
    const Verdict beyond = decide({near, crossing.to}, graph.subgraph_from(crossing.to));
    if (beyond == Verdict::Unknown) {
      graph.set_removed(crossing.edge, false);
      last_undecided = index;
    } else if (beyond == Verdict::Lose) {
      if (near == token)
        return crossing.to;
      for (const Adjacency::Link link : graph.links(near))
        graph.set_removed(link.edge, true);
    }
  }
  return std::nullopt;
}

} // namespace whowins::geography
