#include "graph/assembly.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace whowins::graph {
namespace {

/// The edges with the same ends, and their copies in the direction of the lower code and the other.
struct Bundle {
  std::span<const std::pair<std::uint64_t, EdgeId>> members;
  std::uint64_t forward = 0;
  std::uint64_t backward = 0;
};

template <class Visit>
void for_each_bundle(const Graph& graph, Visit visit) {
  const std::vector<Edge>& edges = graph.edges;
  std::vector<std::pair<std::uint64_t, EdgeId>> sorted(edges.size());
  for (const EdgeId id : polled(graph.size()))
    sorted[id] = {graph.directed ? edges[id].code() : edges[id].unordered_code(), id};
  std::ranges::sort(sorted, polled_less);

  for (auto first = sorted.begin(), last = first; first != sorted.end(); first = last) {
    poll_deadline();
    Bundle bundle;
    for (; last != sorted.end() && last->first == first->first; ++last)
      (edges[last->second].code() == first->first ? bundle.forward : bundle.backward) +=
          graph.count(last->second);
    bundle.members = {first, last};
    visit(bundle);
  }
}

/// Keeps, in their order, the first `kept(bundle)` copies of each bundle.
template <class Kept>
void thin_bundles(Graph& graph, Kept kept) {
  std::vector<std::uint32_t> copies(graph.edges.size());
  for_each_bundle(graph, [&](const Bundle& bundle) {
    std::uint64_t left = kept(bundle);
    for (const auto& [code, id] : bundle.members)
      left -= copies[id] =
          static_cast<std::uint32_t>(std::min<std::uint64_t>(graph.count(id), left));
  });
  Graph thinned{graph.order, {}, graph.directed};
  for (const EdgeId id : polled(graph.size()))
    if (copies[id] > 0)
      thinned.add(graph.edges[id], copies[id]);
  graph = std::move(thinned);
}

} // namespace

Vertex checked_order(std::uint64_t vertices, Origin at) {
  if (vertices > most_vertices)
    at.fail(fmt::format("the graph has more vertices than the limit of {}", most_vertices));
  return static_cast<Vertex>(vertices);
}

void check_size(std::uint64_t edges, Origin at) {
  poll_deadline();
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
    at.fail("the file says that the graph is undirected, but " + at.input->option("directed") +
            " was given");
  stated_line_ = at.line;
  stated_directed_ = directed;
}

void Orientation::hear(const Input& heading) {
  std::string words = ' ' + text::ascii_lower(heading.text().substr(0, 200)) + ' ';
  std::ranges::replace_if(
      words, [](char c) { return std::string_view("#%:=,;()\"\t").find(c) != std::string::npos; },
      ' ');
  const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  words.erase(std::ranges::unique(words, are_spaces).begin(), words.end());
  const auto has = [&words](auto... phrases) {
    return (... || (words.find(phrases) != words.npos));
  };
  if (words.starts_with(" bip "))
    heading.fail(
        "both sides of this bipartite graph are numbered from 1: give them distinct names");
  const bool denies = has(" not ", " non ", "directed false ", "directed no ", "directed 0 ");
  const bool says_directed =
      (has(" directed ") && !has(" directed by ", " directed at ", " directed to")) ||
      words.starts_with(" asym ") || words.starts_with(" digraph ");
  if (says_directed != (has(" undirected ") || words.starts_with(" sym ")) && !denies) {
    if (says_directed && !directed())
      heading.note(heading.place(), "read the edges as arcs, as this line says");
    state(says_directed, origin(heading));
  }
}

std::uint32_t copies_in(std::string_view third, const ReadOptions& options, Origin at) {
  if (options.third_column == ReadOptions::ThirdColumn::Weight)
    return 1;
  if (!options.third_column)
    at.fail(fmt::format(
        "there is a third column. If the first two are the ends of an edge, give {} to ignore it, "
        "or count if it counts parallel edges. If each row is a vertex and its neighbours, give {}",
        at.input->option("third-column", "weight"), at.input->option("format", "adjacency")));
  const std::optional<std::uint64_t> count = natural(third);
  if (!count)
    at.fail("expected a count of edges, a whole number, but found " + text::quote(third));
  check_copies(*count, at);
  return static_cast<std::uint32_t>(*count);
}

void NodeList::add(std::string_view id, std::string_view label, Origin at) {
  if (id.empty())
    at.fail("a node has no id");
  if (const Vertex fresh = ids_.size(); checked_intern(ids_, id, at) != fresh)
    at.fail(fmt::format("there is already a node {}", text::quote(id)));
  if (!label.empty())
    labels_.intern(label);
}

void NodeList::connect(std::string_view source, std::string_view target, Origin at) {
  const auto end = [&](std::string_view id, const char* which) {
    const std::optional<Vertex> vertex = ids_.find(id);
    if (!vertex)
      at.fail(id.empty() ? fmt::format("an edge has no '{}'", which)
                         : fmt::format("the edge's {} {} is not a node", which, text::quote(id)));
    return *vertex;
  };
  check_size(edges_.size() + 1, at);
  edges_.push_back({end(source, "source"), end(target, "target")});
}

NamedGraph NodeList::finish(bool directed) && {
  return {{ids_.size(), std::move(edges_), directed},
          std::move(labels_.size() == ids_.size() ? labels_ : ids_)};
}

void check_copies(std::uint64_t copies, Origin at) {
  if (copies > most_copies)
    at.fail(fmt::format("more edges join two vertices than the limit of {}", most_copies));
}

void check_bundles(const Graph& graph, Origin at) {
  if (std::reduce(graph.counts.begin(), graph.counts.end(), std::uint64_t{0}) > most_copies)
    for_each_bundle(
        graph, [at](const Bundle& bundle) { check_copies(bundle.forward + bundle.backward, at); });
}

bool lists_both_ways(const Graph& graph) {
  // An edge and its reverse cancel in this sum, which spares nearly every other list the sorting.
  std::uint64_t balance = 0;
  for (const EdgeId id : polled(graph.size()))
    balance += (graph.edges[id].code() - graph.edges[id].reversed().code()) * graph.count(id);
  if (balance != 0 || std::ranges::all_of(graph.edges, &Edge::is_loop))
    return false;

  bool balanced = true;
  for_each_bundle(graph, [&](const Bundle& bundle) {
    balanced &=
        bundle.forward == bundle.backward || graph.edges[bundle.members[0].second].is_loop();
  });
  return balanced;
}

void merge_both_ways(Graph& graph) {
  thin_bundles(graph,
               [](const Bundle& bundle) { return std::max(bundle.forward, bundle.backward); });
}

void merge_parallel(Graph& graph) {
  thin_bundles(graph, [](const Bundle&) { return 1U; });
}

} // namespace whowins::graph
