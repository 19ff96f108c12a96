// The solver for undirected edge geography. It decides a component by elimination if it is
// bipartite, and otherwise by its bridges, a kernel or a search, in that order.
// "Undirected edge geography" in docs/internals/theory.md proves the rules.
#pragma once

#include "geography/snapshot.hpp"
#include "geography/solver.hpp"
#include "geography/undirected/bipartite/bipartite.hpp"
#include "geography/undirected/bridge_tree.hpp"

namespace whowins::geography {

/// The most vertices that a cursor holds as bit sets. Larger graphs use adjacency lists.
inline constexpr Vertex max_bit_set_vertices = 64;

/// Returns the fastest kind of cursor that can hold the graph.
std::unique_ptr<GraphCursor> undirected_cursor(const Graph& graph, Vertex token);

/// Looks for a kernel that holds the token, now or after one move. The graph must have no parallel
/// edges.
Decision decide_by_kernel(const Graph& graph, Vertex token);

/// Writes the move, if any, and the kernel of a decision that rests on one.
void write_kernel(const Decision& decision, proof::Script& script);

class UndirectedEdgeSolver final : public VariantSolver {
public:
  explicit UndirectedEdgeSolver(const Graph& graph);

  Decision decide(Vertex start, const Budget& budget) override;
  void prove(Vertex start, search::Engine& engine, proof::Script& script) override;
  std::optional<Decision> decide_after(Edge move, const Budget& budget) override;

private:
  struct Component {
    Subgraph part; ///< Its vertex 0 is the first start that was asked about.
    std::unique_ptr<BipartiteSolver> bipartite;
    std::unique_ptr<BridgeTree> bridges{};

    BridgeTree& bridge_tree();
  };
  /// A vertex's component, and its number there.
  struct Address {
    std::uint32_t component = no_vertex;
    Vertex vertex = 0;
  };

  Address address_of(Vertex start);

  std::vector<Edge> cancelled_; ///< Each edge that the graph has more than once.
  LiveGraph simple_;
  std::vector<Component> components_; ///< The components that were asked about so far.
  std::vector<Address> addresses_;
};

} // namespace whowins::geography
