// Solves undirected edge geography on bipartite graphs by Gaussian elimination over GF(2).
// "Bipartite graphs" in docs/internals/theory.md proves the method.
#pragma once

#include "geography/decision.hpp"
#include "geography/undirected/bipartite/parity_system.hpp"

#include <array>

namespace whowins::geography {

/// Decides a connected bipartite graph without parallel edges. An *even kernel* is a set of
/// vertices on one side to which every other vertex has an even number of edges. A vertex is lost
/// exactly when it is in one, and they are the solutions of one equation for each vertex of the
/// other side.
class BipartiteSolver {
public:
  /// Returns a solver, or null if the graph is not bipartite. The vertices must be numbered breadth
  /// first, as in a `Subgraph`.
  static std::unique_ptr<BipartiteSolver> of(const Graph& part);

  BipartiteSolver(const Graph& part, std::vector<bool> side);

  Decision decide(Vertex start, const Budget& budget);
  /// Decides the position after a move, or returns nothing if the graph lacks that edge. One
  /// elimination serves all moves from a vertex.
  std::optional<Decision> decide_after(Edge move, const Budget& budget);

private:
  /// Selects a system of equations, whose solutions are the even kernels on `side`. If `odd` is a
  /// vertex, its equation gets one extra unknown, and the solutions that set it are the sets to
  /// which `odd` alone has an odd number of edges.
  struct SystemKey {
    bool side;
    Vertex odd = no_vertex;
    bool operator==(const SystemKey&) const = default;
  };

  std::vector<std::uint32_t> neighbour_indices(Vertex vertex) const;
  /// Builds a system, or returns null if it does not fit in memory. Only the last one is cached, so
  /// that it may use all the memory.
  const ParitySystem* system_for(SystemKey key, search::Engine& engine);
  std::optional<std::vector<bool>> settable(SystemKey key, search::Engine& engine);
  /// Returns the target of a winning move from a won start, or nothing if memory is short. One
  /// inversion serves all starts on a side.
  std::optional<Vertex> winning_target(Vertex start, search::Engine& engine);
  std::vector<Vertex> members(bool side, std::span<const std::uint32_t> solution) const;
  Decision undecided() const;

  Adjacency adjacency_;
  std::vector<bool> side_;
  std::array<std::vector<Vertex>, 2> vertices_; ///< The vertices of each side.
  std::vector<std::uint32_t> index_;            ///< Each vertex's index within its side.
  std::optional<std::pair<SystemKey, ParitySystem>> system_;
  bool too_large_ = false;
  std::array<std::optional<std::vector<bool>>, 2> lost_;
  /// For each side, the target of a winning move from each won vertex, both as indices.
  std::array<std::optional<std::vector<std::uint32_t>>, 2> targets_;
  bool inverse_too_large_ = false; ///< If so, each start gets a system of its own.
  Vertex moved_from_ = no_vertex;
  /// The verdict after each move from `moved_from_`, by target. It is `Unknown` for a
  /// non-neighbour.
  std::vector<Verdict> after_move_to_;
};

} // namespace whowins::geography
