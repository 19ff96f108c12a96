// Applies the bridge rule to every start of a connected graph at once, by dynamic programming in
// both directions over its tree of bridges. "Bridges" in docs/internals/theory.md proves the rule.
#pragma once

#include "geography/decision.hpp"
#include "geography/undirected/bridges.hpp"

#include <array>

namespace whowins::geography {

/// Without its bridges, the graph falls into *blocks*, its 2-edge-connected components. A
/// *crossing* is a move over a bridge. Once both crossings of each bridge are decided, a start
/// needs only its own block, without the vertices that have a winning crossing.
class BridgeTree {
public:
  /// Decides a graph from its vertex 0.
  using DecideBlock = Decision (*)(const Graph&, const Budget&);

  BridgeTree(const Graph& graph, DecideBlock decide_block);

  /// Returns nothing if a bridge that matters could not be decided within the budget.
  std::optional<Decision> decide(Vertex start, const Budget& budget);
  /// Like `decide`, for the position after a move. Returns nothing if the move is not a crossing.
  std::optional<Decision> decide_after(Edge move, const Budget& budget);

private:
  struct VertexRecord {
    Vertex block = no_vertex; ///< The lowest vertex of this vertex's block.
    /// The other end of this vertex's bridge towards vertex 0, if it has one.
    Vertex parent = no_vertex;
    Verdict after_entering = Verdict::Unknown; ///< The verdict after crossing from `parent`.
    Verdict after_leaving = Verdict::Unknown;  ///< The verdict after crossing to `parent`.
    /// The far ends of up to two winning crossings, since the token may have come over one.
    std::array<Vertex, 2> winning{no_vertex, no_vertex};
    // The cached decision for play within the block, from this vertex.
    Verdict verdict = Verdict::Unknown;
    Method method = Method::Search;
    Vertex next = no_vertex;
  };

  Verdict& after(Edge crossing);
  void decide_crossings(const Budget& budget);
  void decide_crossing(Edge crossing, const Budget& budget);
  /// Decides the position with the token on `vertex`. `from` is the other end of the bridge that it
  /// has just crossed, or `no_vertex`.
  std::optional<Decision> decide_at(Vertex vertex, Vertex from, const Budget& budget);

  DecideBlock decide_block_;
  std::vector<Bridge> bridges_;
  LiveGraph blocks_;
  std::vector<VertexRecord> records_;
  std::vector<bool> won_;                         ///< The vertices that have a winning crossing.
  std::vector<std::uint32_t> open_crossings_;     ///< The undecided crossings out of each block.
  std::optional<search::NodeBudget> last_budget_; ///< The budget of the last complete pass.
};

} // namespace whowins::geography
