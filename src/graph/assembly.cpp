#include "graph/assembly.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace whowins::graph {
namespace {

/// Keeps, in their order, the first `kept(forward, backward)` of each bundle of edges with one key.
template <class Kept>
void thin_bundles(std::vector<Edge>& edges, bool directed, Kept kept) {
  std::vector<std::pair<std::uint64_t, EdgeId>> sorted(edges.size());
  for (EdgeId id = 0; id < edges.size(); ++id)
    sorted[id] = {directed ? edges[id].code() : edges[id].unordered_code(), id};
  std::ranges::sort(sorted);

  for (auto first = sorted.begin(), last = first; first != sorted.end(); first = last) {
    std::ptrdiff_t forward = 0;
    for (; last != sorted.end() && last->first == first->first; ++last)
      forward += edges[last->second].code() == first->first ? 1 : 0;
    for (auto spare = first + kept(forward, last - first - forward); spare != last; ++spare)
      edges[spare->second].from = no_vertex;
  }
  std::erase_if(edges, [](Edge edge) { return edge.from == no_vertex; });
}

} // namespace

Vertex checked_order(std::uint64_t vertices, Origin at) {
  if (vertices > most_vertices)
    at.fail(fmt::format("the graph has more vertices than the limit of {}", most_vertices));
  return static_cast<Vertex>(vertices);
}

void check_size(std::uint64_t edges, Origin at) {
  if (edges > most_edges)
    at.fail(fmt::format("the graph has more edges than the limit of {}", most_edges));
}

Vertex checked_intern(Names& names, std::string_view name, Origin at) {
  const Vertex vertex = names.intern(name);
  checked_order(names.size(), at);
  return vertex;
}

void Orientation::state(bool directed, Origin at) {
  if (is_stated() && directed != stated_directed_)
    at.fail(fmt::format("directed and undirected edges cannot be mixed, and line {} says {}",
                        stated_line_, directed ? "undirected" : "directed"));
  if (!directed && asked_ == ReadOptions::Direction::Directed)
    at.fail("the file says that the graph is undirected, but --directed was given");
  stated_line_ = at.line;
  stated_directed_ = directed;
}

bool lists_both_ways(const std::vector<Edge>& edges) {
  // An edge and its reverse cancel in this sum, which spares nearly every other list the sorting.
  std::uint64_t balance = 0;
  for (const Edge edge : edges)
    balance += edge.code() - edge.reversed().code();
  if (balance != 0)
    return false;

  std::vector<std::uint64_t> rising;
  std::vector<std::uint64_t> falling;
  for (const Edge edge : edges)
    if (!edge.is_loop())
      (edge.from < edge.to ? rising : falling).push_back(edge.unordered_code());
  std::ranges::sort(rising);
  std::ranges::sort(falling);
  return !rising.empty() && rising == falling;
}

void merge_both_ways(std::vector<Edge>& edges) {
  thin_bundles(edges, false,
               [](auto forward, auto backward) { return std::max(forward, backward); });
}

void merge_parallel(Graph& graph) {
  thin_bundles(graph.edges, graph.directed, [](auto, auto) { return 1; });
}

} // namespace whowins::graph
