#include "geography/directed/core.hpp"
#include "geography/directed/strong_components.hpp"

#include <algorithm>
#include <numeric>

namespace whowins::geography {
namespace {

Network drawn_part(const Network& network, std::span<const TokenValue> token_values) {
  const Graph& graph = network.graph;
  const auto drawn = [token_values](Vertex vertex) {
    return token_values[vertex].verdict == Verdict::Draw;
  };
  std::vector<bool> in_use(graph.order);
  for (const Vertex vertex : polled(graph.order))
    for (const Vertex source : {vertex, network.aliases[vertex]})
      if (drawn(vertex) && source != no_vertex)
        in_use[source] = true;

  // The arcs keep their order, which breaks ties between moves. An input file tends to list them in
  // the same order at each vertex, and that leads to more transpositions.
  Network core{{graph.order, {}, true}, network.aliases, network.uses};
  for (const EdgeId arc : polled(graph.size()))
    if (in_use[graph.edges[arc].from] && drawn(graph.edges[arc].to))
      core.graph.add(graph.edges[arc], graph.count(arc));
  return core;
}

std::vector<Edge> aliases_of(const Network& network) {
  std::vector<Edge> aliases;
  for (const Vertex vertex : polled(network.graph.order))
    if (network.aliases[vertex] != no_vertex)
      aliases.push_back({vertex, network.aliases[vertex]});
  return aliases;
}

} // namespace

Core::Core(const Network& network, std::span<const TokenValue> token_values)
    : network_(drawn_part(network, token_values)), outgoing_(network_.graph),
      aliases_(aliases_of(network_)),
      components_(strong_components(outgoing_, network.graph.order)),
      representative_(network.graph.order), explored_(network.graph.order),
      is_reached_(network.graph.order) {
  std::iota(representative_.begin(), representative_.end(), Vertex{0});
  if (aliases_.empty())
    find_forced_paths();
}

void Core::find_forced_paths() {
  const Vertex order = network_.graph.order;
  // Arcs from other components do not count, since no start in this one can reach them.
  std::vector<std::uint32_t> arcs_into(order);
  for (const Edge arc : polled(network_.graph.edges))
    arcs_into[arc.to] += is_exit(arc) ? 0 : 1;
  const auto is_plain = [&](Vertex vertex) {
    return arcs_into[vertex] == 1 && outgoing_[vertex].size() == 1 &&
           network_.graph.count(outgoing_[vertex][0].edge) == 1;
  };
  const auto next = [this](Vertex vertex) { return outgoing_[vertex][0].to; };
  std::vector<bool> follows_plain(order);
  for (const Vertex vertex : polled(order))
    if (is_plain(vertex))
      follows_plain[next(vertex)] = true;

  // The first pass starts at the first vertex of each path. The plain vertices that it misses form
  // whole cycles, on which any vertex can serve as the first.
  std::vector<bool> seen(order);
  for (const bool cycles : {false, true}) {
    for (const Vertex first : polled(order)) {
      if (!is_plain(first) || follows_plain[first] != cycles)
        continue;
      std::size_t distance = 0;
      for (Vertex vertex = first; is_plain(vertex) && !seen[vertex]; vertex = next(vertex)) {
        poll_deadline();
        seen[vertex] = true;
        representative_[vertex] = distance++ % 2 == 0 ? first : next(first);
      }
    }
  }
}

std::vector<Vertex> Core::new_exit_targets(Vertex start) {
  std::vector<Vertex> targets;
  for (std::vector<Vertex> pending{start}; !pending.empty();) {
    const Vertex vertex = pending.back();
    pending.pop_back();
    if (explored_[vertex])
      continue;
    explored_[vertex] = true;
    for (const Adjacency::Link link : polled(outgoing_[vertex])) {
      pending.push_back(link.to);
      if (is_exit({vertex, link.to}))
        targets.push_back(link.to);
    }
  }
  std::ranges::sort(targets, polled_less,
                    [this](Vertex target) { return Edge{component(target), target}.code(); });
  return targets;
}

// An exit to a won vertex is left out, and one to a lost vertex leads to a dead end.
Snapshot Core::reach(Vertex start, const std::function<Verdict(Vertex)>& verdict_of) {
  const auto verdict_after = [&](Edge arc) {
    return is_exit(arc) ? verdict_of(arc.to) : Verdict::Unknown;
  };
  std::vector<Vertex> sources;
  const auto add = [&](Vertex vertex) {
    for (const Vertex source : {vertex, network_.aliases[vertex]})
      if (source != no_vertex && !is_reached_[source])
        is_reached_[sources.emplace_back(source)] = true;
  };
  add(start);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t next = 0; next < sources.size(); ++next)
    for (const Adjacency::Link link : polled(outgoing_[sources[next]]))
      if (verdict_after({sources[next], link.to}) == Verdict::Unknown)
        add(link.to);
  std::ranges::sort(sources, polled_less);

  Snapshot part{{network_.graph.order, {}, true}, network_.uses, start, aliases_};
  for (const Vertex source : sources) {
    is_reached_[source] = false;
    for (const Adjacency::Link link : polled(outgoing_[source]))
      if (verdict_after({source, link.to}) != Verdict::Win)
        part.graph.add({source, link.to}, network_.graph.count(link.edge));
  }
  return part;
}

} // namespace whowins::geography
