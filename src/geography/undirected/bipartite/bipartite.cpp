#include "geography/undirected/bipartite/bipartite.hpp"

#include "geography/undirected/bipartite/selected_inverse.hpp"

#include <algorithm>
#include <ranges>

namespace whowins::geography {

std::unique_ptr<BipartiteSolver> BipartiteSolver::of(const Graph& part) {
  std::vector<bool> side(part.order);
  Vertex seen = 1;
  for (const Edge edge : polled(part.edges)) {
    if (edge.to == seen)
      side[seen++] = !side[edge.from];
    else if (side[edge.from] == side[edge.to])
      return nullptr;
  }
  return std::make_unique<BipartiteSolver>(part, std::move(side));
}

BipartiteSolver::BipartiteSolver(const Graph& part, std::vector<bool> side)
    : adjacency_(part), side_(std::move(side)), index_(part.order) {
  for (const Vertex vertex : polled(part.order)) {
    index_[vertex] = static_cast<std::uint32_t>(vertices_[side_[vertex]].size());
    vertices_[side_[vertex]].push_back(vertex);
  }
}

std::vector<std::uint32_t> BipartiteSolver::neighbour_indices(Vertex vertex) const {
  std::vector<std::uint32_t> indices;
  poll_deadline(1 + adjacency_[vertex].size());
  for (const Adjacency::Link link : adjacency_[vertex])
    indices.push_back(index_[link.to]);
  return indices;
}

// Working inward from the farthest vertices keeps the rows of grids and trees short.
const ParitySystem* BipartiteSolver::system_for(SystemKey key, search::Engine& engine) {
  if (system_ && system_->first == key)
    return &system_->second;
  system_.reset();
  const auto extra = static_cast<std::uint32_t>(vertices_[key.side].size());
  ParitySystem system(extra + (key.odd != no_vertex ? 1 : 0));
  for (const Vertex other : std::views::reverse(vertices_[!key.side])) {
    if (too_large_)
      return nullptr;
    std::vector<std::uint32_t> neighbours = neighbour_indices(other);
    if (other == key.odd)
      neighbours.push_back(extra);
    system.add(std::move(neighbours));
    too_large_ = !engine.affords(system.fill_bytes());
  }
  return too_large_ ? nullptr : &system_.emplace(key, std::move(system)).second;
}

std::optional<std::vector<bool>> BipartiteSolver::settable(SystemKey key, search::Engine& engine) {
  const ParitySystem* const system = system_for(key, engine);
  return system != nullptr ? std::optional(system->settable()) : std::nullopt;
}

std::optional<Vertex> BipartiteSolver::winning_target(Vertex start, search::Engine& engine) {
  const bool side = side_[start];
  if (!targets_[side] && !inverse_too_large_) {
    system_.reset();
    std::vector<SparseBits> rows;
    for (const Vertex vertex : vertices_[side])
      rows.push_back(sparse_bits(neighbour_indices(vertex)));
    targets_[side] =
        select_from_inverse(rows, static_cast<std::uint32_t>(vertices_[!side].size()), engine);
    inverse_too_large_ = !targets_[side];
  }
  if (!targets_[side])
    return std::nullopt;
  return vertices_[!side][(*targets_[side])[index_[start]]];
}

Decision BipartiteSolver::undecided() const {
  Decision open{Verdict::Unknown, Method::Elimination};
  if (too_large_)
    open.obstacle = "elimination over GF(2) needs more than the memory allowed";
  return open;
}

std::vector<Vertex> BipartiteSolver::members(bool side,
                                             std::span<const std::uint32_t> solution) const {
  std::vector<Vertex> kernel;
  for (const std::uint32_t unknown : solution)
    if (unknown < vertices_[side].size())
      kernel.push_back(vertices_[side][unknown]);
  return kernel;
}

Decision BipartiteSolver::decide(Vertex start, const Budget& budget) {
  const bool side = side_[start];
  if (!lost_[side])
    lost_[side] = settable({side}, budget.engine);
  if (!lost_[side])
    return undecided();

  const bool lost = (*lost_[side])[index_[start]];
  Decision decision{lost ? Verdict::Lose : Verdict::Win, Method::Elimination};
  if (budget.grounds == Grounds::None || (budget.grounds == Grounds::Move && lost))
    return decision;
  // A system of its own is faster for a single start, so the inverse is not used for vertex 0,
  // which is the first start asked about.
  if (budget.grounds == Grounds::Move && start != 0) {
    if (const auto target = winning_target(start, budget.engine)) {
      decision.move = {start, *target};
      return decision;
    }
  }
  // If the start is won, it alone has an odd number of edges to some set on the other side. A move
  // into that set makes it a kernel.
  const SystemKey key = lost ? SystemKey{side} : SystemKey{!side, start};
  const ParitySystem* const system = system_for(key, budget.engine);
  if (system == nullptr)
    return undecided();
  const auto extra = static_cast<std::uint32_t>(vertices_[!side].size());
  decision.kernel = members(key.side, system->solution_with(lost ? index_[start] : extra));
  for (const Adjacency::Link link : adjacency_[start])
    if (std::ranges::binary_search(decision.kernel, link.to))
      decision.move = {start, link.to};
  return decision;
}

// A move wins if some solution sets both its target and the extra unknown. It is enough that each
// is settable: of two solutions and their sum, one then sets both.
std::optional<Decision> BipartiteSolver::decide_after(Edge move, const Budget& budget) {
  if (moved_from_ != move.from) {
    const auto is_settable = settable({!side_[move.from], move.from}, budget.engine);
    if (!is_settable)
      return undecided();
    moved_from_ = move.from;
    after_move_to_.assign(side_.size(), Verdict::Unknown);
    for (const Adjacency::Link link : adjacency_[move.from])
      after_move_to_[link.to] =
          is_settable->back() && (*is_settable)[index_[link.to]] ? Verdict::Lose : Verdict::Win;
  }
  if (after_move_to_[move.to] == Verdict::Unknown)
    return std::nullopt;
  return Decision{after_move_to_[move.to], Method::Elimination};
}

} // namespace whowins::geography
