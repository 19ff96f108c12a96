#pragma once

#include "input/graph/graph.hpp"
#include "search/proof/strategy.hpp"

#include <vector>

namespace whowins::geography {

/// A position of geography as a plain graph and a token. It depends on no cursor's representation,
/// so another process or another release can search it. An undirected snapshot is always edge
/// geography.
struct Snapshot {
  Graph graph;
  Uses uses = Uses::Edges;
  Vertex token = 0;
  /// Each leads from a vertex to its alias, whose arcs it may play too.
  std::vector<Edge> aliases{};
};

/// A cursor of geography, whose moves are edges.
class GraphCursor : public proof::ProofCursor {
public:
  virtual Snapshot snapshot() const = 0;
  virtual Edge edge(std::uint32_t move) const = 0;

  void write_position(const search::LineSink& line) const final;
  MoveName name(std::uint32_t move) const override { return edge(move).ends(); }
  void write_move(std::string_view word, std::uint32_t move, proof::Script& script) const final {
    script.step(word, edge(move).ends());
  }
};

} // namespace whowins::geography
