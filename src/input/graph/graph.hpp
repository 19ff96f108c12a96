#pragma once

#include "base/platform/limit_scope.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace whowins {

using Vertex = std::uint32_t;
using EdgeId = std::uint32_t;
inline constexpr Vertex no_vertex = UINT32_MAX;

struct Edge {
  Vertex from = 0;
  Vertex to = 0;

  bool is_loop() const { return from == to; }
  Edge reversed() const { return {to, from}; }
  std::array<Vertex, 2> ends() const { return {from, to}; }
  /// One number for the edge, for use as a key.
  std::uint64_t code() const { return std::uint64_t{from} << 32U | to; }
  /// A key that is equal for an edge and its reverse.
  std::uint64_t unordered_code() const { return from < to ? code() : reversed().code(); }
  bool operator==(const Edge&) const = default;
};

/// A multigraph on the vertices 0 to `order` - 1. Loops and parallel edges are allowed.
struct Graph {
  Vertex order = 0;
  std::vector<Edge> edges{};
  bool directed = false;
  /// The multiplicity of each edge, at least 1. May be empty, which means that all are 1.
  std::vector<std::uint32_t> counts{};

  EdgeId size() const { return static_cast<EdgeId>(edges.size()); }
  std::uint32_t count(EdgeId edge) const { return counts.empty() ? 1 : counts[edge]; }
  void add(Edge edge, std::uint32_t copies) {
    if (copies != 1 || !counts.empty()) {
      counts.resize(edges.size(), 1);
      counts.push_back(copies);
    }
    edges.push_back(edge);
  }
};

/// Removes the edges at one vertex, and resets every multiplicity to 1.
Graph without_vertex(Graph graph, Vertex vertex);

/// What a move of geography uses up.
enum class Uses : std::uint8_t { Edges, Vertices };

/// Adjacency lists in compressed sparse row form. Each list keeps the order of the graph's edges.
class Adjacency {
public:
  struct Link {
    Vertex to;
    EdgeId edge;
  };

  /// An undirected edge leaves both of its ends; a loop is listed once.
  explicit Adjacency(const Graph& graph) : Adjacency(graph, false) {}
  /// Lists the arcs into each vertex instead; a link's `to` is then where the arc comes from.
  static Adjacency incoming(const Graph& graph) { return {graph, true}; }

  std::span<const Link> operator[](Vertex vertex) const {
    return std::span(links_).subspan(first_[vertex], first_[vertex + 1] - first_[vertex]);
  }

private:
  Adjacency(const Graph& graph, bool reversed);

  std::vector<std::uint32_t> first_;
  std::vector<Link> links_;
};

} // namespace whowins
