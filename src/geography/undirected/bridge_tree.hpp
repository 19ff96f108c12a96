#pragma once

#include "geography/decision.hpp"
#include "geography/undirected/bridges.hpp"

#include <array>

namespace whowins::geography {

/// The bridge rule for every start of a connected graph at once. Without its bridges the graph
/// falls into *blocks*. Each bridge is judged once in each direction, and then a start needs only
/// its own block, less the vertices that have a winning bridge.
class BridgeTree {
public:
  /// Decides a graph from its vertex 0.
  using DecideBlock = Decision (*)(const Graph&, const Budget&);

  BridgeTree(const Graph& graph, DecideBlock decide_block);

  /// Both are empty if a bridge that matters has resisted the budget.
  std::optional<Decision> decide(Vertex start, const Budget& budget);
  /// Also empty if the move crosses no bridge.
  std::optional<Decision> decide_after(Edge move, const Budget& budget);

private:
  /// Of a vertex.
  struct Facts {
    Vertex block = no_vertex;
    /// The other end of the bridge that leads towards vertex 0, if it has one; and the verdicts
    /// after crossing that bridge to this vertex, and from it.
    Vertex above = no_vertex;
    Verdict after_entering = Verdict::Unknown;
    Verdict after_leaving = Verdict::Unknown;
    std::array<Vertex, 2> winning{no_vertex, no_vertex}; ///< Up to two bridges, by their far ends.
    // If it does not cross a bridge at once.
    Verdict verdict = Verdict::Unknown;
    Method method = Method::Search;
    Vertex next = no_vertex;
  };

  Verdict& after(Edge crossing);
  void judge_bridges(const Budget& budget);
  void judge(Edge crossing, const Budget& budget);
  /// `from` is where the token came from over a bridge, or `no_vertex`.
  std::optional<Decision> enter(Vertex vertex, Vertex from, const Budget& budget);

  DecideBlock decide_block_;
  std::vector<Bridge> bridges_;
  LiveGraph blocks_;
  std::vector<Facts> facts_;
  std::vector<bool> won_;
  std::vector<std::uint32_t> open_crossings_; ///< Out of each block.
  std::optional<search::NodeBudget> judged_with_;
};

} // namespace whowins::geography
