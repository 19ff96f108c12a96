#pragma once

// What all formats share in putting a graph together: limits, direction and repeated edges.

#include "input/graph/reader.hpp"

#include <vector>

namespace whowins::graph {

inline constexpr std::uint64_t most_vertices = 100'000'000;
inline constexpr std::uint64_t most_edges = 200'000'000;
inline constexpr std::uint64_t most_copies = 4'000'000'000; ///< Between one pair of vertices.

/// The line that a refusal names.
struct Origin {
  const Input* input;
  std::size_t line;

  [[noreturn]] void fail(std::string_view cause) const { input->fail({line}, cause); }
};

inline Origin origin(const Input& input, std::size_t line) {
  return {&input, line};
}
inline Origin origin(const Input& input) {
  return origin(input, input.number());
}

/// These refuse a number beyond its limit.
Vertex checked_order(std::uint64_t vertices, Origin at);
void check_size(std::uint64_t edges, Origin at);
void check_copies(std::uint64_t copies, Origin at);
void check_bundles(const Graph& graph, Origin at);
Vertex checked_intern(Names& names, std::string_view name, Origin at);

/// Squares what a file says of direction with itself, and with what the user has said.
class Orientation {
public:
  explicit Orientation(const ReadOptions& options) : asked_(options.direction) {}

  void state(bool directed, Origin at);
  /// Believes a comment or a title such as SNAP's "# Directed graph" or KONECT's "% asym".
  void hear(const Input& heading);
  bool is_stated() const { return stated_line_ != 0; }
  bool directed() const {
    return is_stated() ? stated_directed_ : asked_ != ReadOptions::Direction::Unstated;
  }

private:
  ReadOptions::Direction asked_;
  std::size_t stated_line_ = 0;
  bool stated_directed_ = false;
};

/// The parallel edges that a third column stands for. Refuses one whose meaning is not given.
std::uint32_t copies_in(std::string_view third, std::optional<ReadOptions::ThirdColumn> meaning,
                        Origin at);

/// Where every vertex has a label, those are the names and the ids their aliases; else the reverse.
Names named_by_labels(Names ids, Names::Aliases labels);

/// For the formats that declare each node with an id, and give an edge as two ids.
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

/// Of a graph with an arc from each vertex to each neighbour that it lists. Unless it is directed,
/// an edge that is listed at both ends is one. The list `may_be_symmetric` if its writer would list
/// each edge twice.
void settle_neighbours(Graph& graph, const Orientation& orientation, bool may_be_symmetric,
                       const ReadOptions& options, const Input& input);
/// The same for a list of edges, where each row is an edge of its own.
void settle_edges(Graph& graph, const Orientation& orientation, const ReadOptions& options,
                  Origin top);

/// Whether there is an edge besides loops, and each is listed as often one way as the other.
bool lists_both_ways(const Graph& graph);
/// Makes one edge of each "a b" that has a "b a" to pair with.
void merge_both_ways(Graph& graph);
/// The edges that have the same ends as an earlier one.
std::uint64_t count_parallel(const Graph& graph);
/// Keeps the first of each set of parallel edges.
void merge_parallel(Graph& graph);

} // namespace whowins::graph
