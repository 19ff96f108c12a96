// Approximate canonical labelling by colour refinement, so that isomorphic positions share an entry
// in the table. "Twins and relabelling" in docs/internals/theory.md says why it is safe.
#pragma once

#include "geography/undirected/bit_sets/bit_graph.hpp"
#include "search/cursor.hpp"

#include <algorithm>

namespace whowins::geography {

/// New numbers for a position's vertices, which depend on the old ones only to break ties.
///
/// The key hashes the whole renumbered position. So equal keys mean isomorphic positions however
/// poor the numbering is, and a good one gives most isomorphic positions the same key.
template <unsigned Capacity>
class Relabelling {
public:
  explicit Relabelling(const BitGraph<Capacity>& graph) : graph_(graph) {
    std::array<std::uint32_t, Capacity> colour;
    std::array<std::uint32_t, Capacity> refined;
    for (const Vertex vertex : graph.present)
      colour[vertex] =
          scramble(4 * graph.neighbours[vertex].size() + (graph.looped.has(vertex) ? 2 : 0) +
                   (vertex == graph.token ? 1 : 0));
    for (int round = 0; round < 2; ++round) {
      for (const Vertex vertex : graph.present) {
        refined[vertex] = 3 * colour[vertex];
        for (const Vertex other : graph.neighbours[vertex])
          refined[vertex] += colour[other];
      }
      for (const Vertex vertex : graph.present)
        colour[vertex] = scramble(refined[vertex]);
    }

    // The token sorts first. The old numbers, in the low bits, break ties.
    std::array<std::uint32_t, Capacity> order;
    for (const Vertex vertex : graph.present)
      order[size_++] = (vertex == graph.token ? 0 : (colour[vertex] | 1U) * Capacity) + vertex;
    std::sort(order.begin(), order.begin() + size_);
    for (Vertex label = 0; label < size_; ++label)
      label_[order[label] % Capacity] = label;
  }

  /// The vertices in their new order.
  void list(std::vector<Vertex>& vertices) const {
    vertices.resize(size_);
    for (const Vertex vertex : graph_.present)
      vertices[label_[vertex]] = vertex;
  }

  Key key() const {
    std::array<VertexSet<Capacity>, Capacity> rows{};
    for (const Vertex vertex : graph_.present) {
      VertexSet<Capacity>& row = rows[label_[vertex]];
      for (const Vertex other : graph_.neighbours[vertex])
        row.add(label_[other]);
      if (graph_.looped.has(vertex))
        row.add(label_[vertex]);
    }
    return hash(std::as_bytes(std::span(rows).first(size_)), Capacity);
  }

private:
  static std::uint32_t scramble(std::uint32_t value) {
    value = (value + 1) * 0x9E3779B1U;
    return (value ^ value >> 15U) * 0x85EBCA6BU >> 8U;
  }

  const BitGraph<Capacity>& graph_;
  std::array<Vertex, Capacity> label_;
  Vertex size_ = 0;
};

} // namespace whowins::geography
