// The steps of building a graph that all formats share: checking the limits, deciding whether it is
// directed, naming the vertices, and merging repeated edges.
#pragma once

#include "input/graph/reader.hpp"

#include <vector>

namespace whowins::graph {

inline constexpr std::uint64_t most_vertices = 100'000'000;
inline constexpr std::uint64_t most_edges = 200'000'000;
inline constexpr std::uint64_t most_copies = 4'000'000'000; ///< Between one pair of vertices.

/// A line of the input, kept so that an error message can point to it.
struct Origin {
  const text::Lines* input;
  std::size_t line;

  [[noreturn]] void fail(std::string_view cause) const { input->fail({line}, cause); }
};

inline Origin origin(const text::Lines& input, std::size_t line) {
  return {&input, line};
}
inline Origin origin(const text::Lines& input) {
  return origin(input, input.number());
}

/// These throw `InputError` if a limit above is exceeded. A bundle is the set of all edges with the
/// same two ends.
Vertex checked_order(std::uint64_t vertices, Origin at);
void check_size(std::uint64_t edges, Origin at);
void check_copies(std::uint64_t copies, Origin at);
void check_bundles(const Graph& graph, Origin at);
Vertex checked_intern(Names& names, std::string_view name, Origin at);

/// Decides whether a graph is directed. Fails if the file contradicts itself or the user.
class Directedness {
public:
  explicit Directedness(const ReadOptions& options) : asked_(options.direction) {}

  /// Records that the file declares the graph, or one of its edges, directed or undirected.
  void declare(bool directed, Origin at);
  /// Looks in the current line, a comment or a title, for a declaration such as SNAP's "# Directed
  /// graph" or KONECT's "% asym".
  void scan_heading(const text::Lines& heading);
  bool is_declared() const { return declared_line_ != 0; }
  bool directed() const {
    return is_declared() ? declared_directed_ : asked_ != ReadOptions::Direction::Unstated;
  }

private:
  ReadOptions::Direction asked_;
  std::size_t declared_line_ = 0;
  bool declared_directed_ = false;
};

/// The number of parallel edges that the cell in a third column stands for. Fails if the column's
/// `meaning` is unknown.
std::uint32_t copies_in(std::string_view third, std::optional<ReadOptions::ThirdColumn> meaning,
                        Origin at);

/// Names the vertices by their labels if each has a usable one, and keeps the ids as aliases.
/// Otherwise the ids are the names, and the labels the aliases.
Names named_by_labels(Names ids, Names::Aliases labels);

/// Builds a graph for the formats that declare each node with an id, and give an edge as two ids.
class NodeList {
public:
  /// The label may be empty.
  void add(std::string_view id, std::string_view label, Origin at);
  void connect(std::string_view source, std::string_view target, Origin at,
               std::uint32_t copies = 1);
  const Names& ids() const { return ids_; }
  bool has_edges() const { return !graph_.edges.empty(); }
  NamedGraph finish(bool directed, bool prefers_labels) &&;

private:
  Names ids_;
  Names::Aliases labels_;
  Graph graph_;
};

/// Sets the direction of a graph that was read with an arc from each vertex to each neighbour that
/// it lists. If it is undirected, an edge listed at both ends becomes one edge. Unless the user or
/// the file says so, that is accepted only if every edge is listed at both ends and
/// `may_be_symmetric`, which means that the format is commonly written that way.
void finish_adjacency_list(Graph& graph, const Directedness& directedness, bool may_be_symmetric,
                           const ReadOptions& options, const text::Lines& input);
/// Sets the direction of a graph that was read with an edge for each row. If an undirected list has
/// every edge both ways, the user must say whether each pair is one edge or two.
void finish_edge_list(Graph& graph, const Directedness& directedness, const ReadOptions& options,
                      Origin top);

/// Whether there is an edge besides loops, and each is listed as often one way as the other.
bool lists_both_ways(const Graph& graph);
/// Makes one edge of each "a b" that has a "b a" to pair with.
void merge_both_ways(Graph& graph);
/// The number of edges that have the same ends as an earlier one.
std::uint64_t count_parallel(const Graph& graph);
/// Keeps the first of each set of parallel edges.
void merge_parallel(Graph& graph);

} // namespace whowins::graph
