#pragma once

#include "geography/decision.hpp"
#include "geography/parity_system.hpp"

#include <array>

namespace whowins::geography {

/// Undirected edge geography on a connected bipartite graph without parallel edges. A vertex is
/// lost exactly when it is in an even kernel on its own side, and those kernels are the solutions
/// of one equation for each vertex of the other side.
class BipartiteSolver {
public:
  /// Needs a `Part`'s graph, whose numbering is breadth first. Empty if it is not bipartite.
  static std::unique_ptr<BipartiteSolver> of(const Graph& part);

  BipartiteSolver(const Graph& part, std::vector<bool> side);

  Decision decide(Vertex start, const Ask& ask);

private:
  /// With `odd`, one more unknown takes part in that vertex's equation.
  std::optional<ParitySystem> kernels_on(bool side, Vertex odd, search::Session& session) const;
  std::vector<Vertex> members(bool side, std::span<const std::uint32_t> solution) const;

  Adjacency adjacency_;
  std::vector<bool> side_;
  std::array<std::vector<Vertex>, 2> vertices_; ///< Of each side.
  std::vector<std::uint32_t> place_;            ///< Each vertex's index in that list.
  std::array<std::optional<ParitySystem>, 2> systems_;
  std::array<std::optional<std::vector<bool>>, 2> lost_;
};

} // namespace whowins::geography
