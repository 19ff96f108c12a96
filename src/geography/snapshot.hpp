#pragma once

#include "input/graph/graph.hpp"
#include "search/proof/strategy.hpp"

#include <vector>

namespace whowins::geography {

/// A position of geography written out in the terms of its rules, so that another process, or
/// another release, can search it. Undirected, it is edge geography.
struct Snapshot {
  Graph graph;
  Uses uses = Uses::Edges;
  Vertex token = 0;
  std::vector<Edge> aliases{}; ///< From a vertex to its alias.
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
