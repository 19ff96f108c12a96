#pragma once

#include "geography/decision.hpp"
#include "geography/undirected/bipartite/parity_system.hpp"

#include <array>

namespace whowins::geography {

/// Undirected edge geography on a connected bipartite graph without parallel edges. A vertex is
/// lost exactly when it is in an even kernel on its own side, and those kernels are the solutions
/// of one equation for each vertex of the other side.
class BipartiteSolver {
public:
  /// Needs a `Subgraph`'s graph, whose numbering is breadth first. Empty if it is not bipartite.
  static std::unique_ptr<BipartiteSolver> of(const Graph& part);

  BipartiteSolver(const Graph& part, std::vector<bool> side);

  Decision decide(Vertex start, const Budget& budget);
  /// One elimination serves all moves from a vertex. Empty if the graph lacks the edge.
  std::optional<Decision> decide_after(Edge move, const Budget& budget);

private:
  /// The even kernels on one side or, with `odd`, the sets that are kernels but for that vertex:
  /// one more unknown then takes part in its equation.
  struct Question {
    bool side;
    Vertex odd = no_vertex;
    bool operator==(const Question&) const = default;
  };

  std::vector<std::uint32_t> places_around(Vertex vertex) const;
  /// Keeps only the last system, so that one may have all the memory. Null at a limit.
  const ParitySystem* system_for(Question question, search::Engine& engine);
  std::optional<std::vector<bool>> settable(Question question, search::Engine& engine);
  /// The start must be won. One inversion serves all starts on its side. Empty at a limit.
  std::optional<Vertex> winning_target(Vertex start, search::Engine& engine);
  std::vector<Vertex> members(bool side, std::span<const std::uint32_t> solution) const;
  Decision unfinished() const;

  Adjacency adjacency_;
  std::vector<bool> side_;
  std::array<std::vector<Vertex>, 2> vertices_; ///< Of each side.
  std::vector<std::uint32_t> place_;            ///< Each vertex's index in that list.
  std::optional<std::pair<Question, ParitySystem>> system_;
  bool too_large_ = false;
  std::array<std::optional<std::vector<bool>>, 2> lost_;
  std::array<std::optional<std::vector<std::uint32_t>>, 2> targets_; ///< From place to place.
  bool inverse_too_large_ = false; ///< Each start then gets a system of its own.
  Vertex moved_from_ = no_vertex;
  std::vector<Verdict> after_move_to_; ///< From there; `Unknown` where no edge leads.
};

} // namespace whowins::geography
