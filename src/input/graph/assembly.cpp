#include "input/graph/assembly.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace whowins::graph {
namespace {

/// All the edges with the same ends. `forward` counts the copies whose code is the sort key, and
/// `backward` those that are written the other way round.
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

void Directedness::declare(bool directed, Origin at) {
  if (is_declared() && directed != declared_directed_)
    at.fail(fmt::format("directed and undirected edges cannot be mixed, and line {} says {}",
                        declared_line_, directed ? "undirected" : "directed"));
  if (!directed && asked_ == ReadOptions::Direction::Directed)
    at.fail("the file says that the graph is undirected, but " + at.input->option("directed") +
            " was given");
  declared_line_ = at.line;
  declared_directed_ = directed;
}

void Directedness::scan_heading(const text::Lines& heading) {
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
    declare(says_directed, origin(heading));
  }
}

std::uint32_t copies_in(std::string_view third, std::optional<ReadOptions::ThirdColumn> meaning,
                        Origin at) {
  if (meaning == ReadOptions::ThirdColumn::Weight)
    return 1;
  if (!meaning)
    at.fail(fmt::format(
        "there is a third column. If the first two are the ends of an edge, give {} to ignore it, "
        "or count if it counts parallel edges. If others are the ends, give {}. If each row is a "
        "vertex and its neighbours, give {}, or metis if row k has only the neighbours of vertex "
        "k. If a name is split, give {}",
        at.input->option("third-column", "weight"), at.input->option("columns", "FROM,TO"),
        at.input->option("format", "adjacency"), at.input->option("separator")));
  const std::optional<std::uint64_t> count = natural(third);
  if (!count)
    at.fail("expected a count of edges, a whole number, but found " + text::quote(third));
  check_copies(*count, at);
  return static_cast<std::uint32_t>(*count);
}

Names named_by_labels(Names ids, Names::Aliases labels) {
  std::ranges::stable_sort(labels, polled_less, &Names::Alias::first);
  Names distinct;
  std::vector<std::uint32_t> uses;
  bool all_labelled = labels.size() == ids.size();
  for (Vertex expected = 0; const auto& [vertex, label] : labels) {
    all_labelled &= vertex == expected++;
    const Vertex place = distinct.intern(label);
    uses.resize(distinct.size());
    ++uses[place];
  }
  const auto is_id_of_another = [&ids](const Names::Alias& label) {
    return ids.find(label.second).value_or(label.first) != label.first;
  };
  // Labels that repeat are still used as names if one of them could be mistaken for the id of
  // another vertex. Each repeated label then has its id appended.
  if (all_labelled && distinct.size() < ids.size() &&
      std::ranges::any_of(labels, is_id_of_another)) {
    const Names repeated = std::exchange(distinct, {});
    for (const auto& [vertex, label] : labels)
      distinct.intern(uses[*repeated.find(label)] == 1 ? label : label + " (" + ids[vertex] + ')');
  }
  if (!all_labelled || distinct.size() < ids.size()) {
    ids.aliases = std::move(labels);
    return ids;
  }
  for (const Vertex vertex : polled(ids.size()))
    labels[vertex].second = ids[vertex];
  distinct.aliases = std::move(labels);
  return distinct;
}

void NodeList::add(std::string_view id, std::string_view label, Origin at) {
  if (id.empty())
    at.fail("a node has no id");
  if (const Vertex fresh = ids_.size(); checked_intern(ids_, id, at) != fresh)
    at.fail(fmt::format("there is already a node {}", text::quote(id)));
  if (!label.empty())
    labels_.emplace_back(ids_.size() - 1, label);
}

void NodeList::connect(std::string_view source, std::string_view target, Origin at,
                       std::uint32_t copies) {
  const auto end = [&](std::string_view id, const char* which) {
    const std::optional<Vertex> vertex = ids_.find(id);
    if (!vertex)
      at.fail(id.empty() ? fmt::format("an edge has no '{}'", which)
                         : fmt::format("the edge's {} {} is not a node", which, text::quote(id)));
    return *vertex;
  };
  check_size(graph_.edges.size() + 1, at);
  if (const Edge edge{end(source, "source"), end(target, "target")}; copies > 0)
    graph_.add(edge, copies);
}

NamedGraph NodeList::finish(bool directed, bool prefers_labels) && {
  graph_.order = ids_.size();
  graph_.directed = directed;
  if (prefers_labels)
    ids_ = named_by_labels(std::move(ids_), std::move(labels_));
  else
    ids_.aliases = std::move(labels_);
  return {std::move(graph_), std::move(ids_)};
}

void finish_adjacency_list(Graph& graph, const Directedness& directedness, bool may_be_symmetric,
                           const ReadOptions& options, const text::Lines& input) {
  graph.directed = directedness.directed();
  if (graph.directed || options.both_ways == ReadOptions::BothWays::Two)
    return;
  const std::size_t listed = graph.edges.size();
  const bool is_symmetric = may_be_symmetric && lists_both_ways(graph);
  merge_both_ways(graph);
  if (graph.edges.size() < listed && !is_symmetric && !options.both_ways &&
      !directedness.is_declared())
    input.fail({}, "some vertices list each other: give " + input.option("directed") +
                       " if these are arcs, or else " + input.option("both-ways", "one|two"));
}

void finish_edge_list(Graph& graph, const Directedness& directedness, const ReadOptions& options,
                      Origin top) {
  graph.directed = directedness.directed();
  if (!graph.directed && options.both_ways == ReadOptions::BothWays::One)
    merge_both_ways(graph);
  else if (!graph.directed && !options.both_ways && lists_both_ways(graph))
    top.fail(fmt::format(
        "every edge is listed both ways: give {} to say how many edges 'a b' and 'b a' are{}",
        top.input->option("both-ways", "one|two"),
        directedness.is_declared()
            ? ""
            : ", or " + top.input->option("directed") + " if they are arcs"));
  check_bundles(graph, origin(*top.input, 0));
}

std::uint64_t count_parallel(const Graph& graph) {
  std::uint64_t parallel = 0;
  for_each_bundle(graph,
                  [&](const Bundle& bundle) { parallel += bundle.forward + bundle.backward - 1; });
  return parallel;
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
  // An edge and its reverse cancel in this sum, so it rejects nearly all other lists without a
  // sort.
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
