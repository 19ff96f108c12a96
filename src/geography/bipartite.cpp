#include "geography/bipartite.hpp"

#include <algorithm>
#include <ranges>

namespace whowins::geography {

std::unique_ptr<BipartiteSolver> BipartiteSolver::of(const Graph& part) {
  std::vector<bool> side(part.order);
  Vertex seen = 1;
  for (const Edge edge : part.edges) {
    if (edge.to == seen)
      side[seen++] = !side[edge.from];
    else if (side[edge.from] == side[edge.to])
      return nullptr;
  }
  return std::make_unique<BipartiteSolver>(part, std::move(side));
}

BipartiteSolver::BipartiteSolver(const Graph& part, std::vector<bool> side)
    : adjacency_(part), side_(std::move(side)), place_(part.order) {
  for (Vertex vertex = 0; vertex < part.order; ++vertex) {
    place_[vertex] = static_cast<std::uint32_t>(vertices_[side_[vertex]].size());
    vertices_[side_[vertex]].push_back(vertex);
  }
}

// Working inward from the farthest vertices keeps the rows of grids and trees short.
std::optional<ParitySystem> BipartiteSolver::kernels_on(bool side, Vertex odd,
                                                        search::Session& session) const {
  const auto extra = static_cast<std::uint32_t>(vertices_[side].size());
  ParitySystem system(extra + (odd != no_vertex ? 1 : 0));
  for (const Vertex other : std::views::reverse(vertices_[!side])) {
    std::vector<std::uint32_t> neighbours;
    for (const Adjacency::Link link : adjacency_[other])
      neighbours.push_back(place_[link.to]);
    if (other == odd)
      neighbours.push_back(extra);
    if (!system.add(std::move(neighbours)) || session.expired())
      return std::nullopt;
  }
  return system;
}

std::vector<Vertex> BipartiteSolver::members(bool side,
                                             std::span<const std::uint32_t> solution) const {
  std::vector<Vertex> kernel;
  for (const std::uint32_t unknown : solution)
    if (unknown < vertices_[side].size())
      kernel.push_back(vertices_[side][unknown]);
  return kernel;
}

Decision BipartiteSolver::decide(Vertex start, const Ask& ask) {
  const auto unfinished = [&ask] {
    Decision open{Verdict::Unknown, Method::Elimination};
    if (!ask.session.expired())
      open.obstacle = "elimination over GF(2) needs more than its limit of 2 GiB";
    return open;
  };
  const bool side = side_[start];
  if (!systems_[side])
    systems_[side] = kernels_on(side, no_vertex, ask.session);
  if (systems_[side] && !lost_[side])
    lost_[side] = systems_[side]->settable(ask.session);
  if (!lost_[side])
    return unfinished();

  const bool lost = (*lost_[side])[place_[start]];
  Decision decision{lost ? Verdict::Lose : Verdict::Win, Method::Elimination};
  if (ask.grounds && lost) {
    decision.kernel = members(side, systems_[side]->solution_with(place_[start]));
  } else if (ask.grounds) {
    // Some set on the other side is odd at the start alone. Moving into it makes it a kernel.
    const auto near_kernels = kernels_on(!side, start, ask.session);
    if (!near_kernels)
      return unfinished();
    decision.kernel = members(
        !side, near_kernels->solution_with(static_cast<std::uint32_t>(vertices_[!side].size())));
    for (const Adjacency::Link link : adjacency_[start])
      if (std::ranges::binary_search(decision.kernel, link.to))
        decision.move = {start, link.to};
  }
  return decision;
}

} // namespace whowins::geography
