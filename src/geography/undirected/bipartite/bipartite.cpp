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
    : adjacency_(part), side_(std::move(side)), place_(part.order) {
  for (const Vertex vertex : polled(part.order)) {
    place_[vertex] = static_cast<std::uint32_t>(vertices_[side_[vertex]].size());
    vertices_[side_[vertex]].push_back(vertex);
  }
}

std::vector<std::uint32_t> BipartiteSolver::places_around(Vertex vertex) const {
  std::vector<std::uint32_t> places;
  poll_deadline(1 + adjacency_[vertex].size());
  for (const Adjacency::Link link : adjacency_[vertex])
    places.push_back(place_[link.to]);
  return places;
}

// Working inward from the farthest vertices keeps the rows of grids and trees short.
const ParitySystem* BipartiteSolver::system_for(Question question, search::Engine& engine) {
  if (system_ && system_->first == question)
    return &system_->second;
  system_.reset();
  const auto extra = static_cast<std::uint32_t>(vertices_[question.side].size());
  ParitySystem system(extra + (question.odd != no_vertex ? 1 : 0));
  for (const Vertex other : std::views::reverse(vertices_[!question.side])) {
    if (too_large_)
      return nullptr;
    std::vector<std::uint32_t> neighbours = places_around(other);
    if (other == question.odd)
      neighbours.push_back(extra);
    system.add(std::move(neighbours));
    too_large_ = !engine.affords(system.fill_bytes());
  }
  return too_large_ ? nullptr : &system_.emplace(question, std::move(system)).second;
}

std::optional<std::vector<bool>> BipartiteSolver::settable(Question question,
                                                           search::Engine& engine) {
  const ParitySystem* const system = system_for(question, engine);
  return system != nullptr ? std::optional(system->settable()) : std::nullopt;
}

std::optional<Vertex> BipartiteSolver::winning_target(Vertex start, search::Engine& engine) {
  const bool side = side_[start];
  if (!targets_[side] && !inverse_too_large_) {
    system_.reset();
    std::vector<SparseBits> rows;
    for (const Vertex vertex : vertices_[side])
      rows.push_back(sparse_bits(places_around(vertex)));
    targets_[side] =
        select_from_inverse(rows, static_cast<std::uint32_t>(vertices_[!side].size()), engine);
    inverse_too_large_ = !targets_[side];
  }
  if (!targets_[side])
    return std::nullopt;
  return vertices_[!side][(*targets_[side])[place_[start]]];
}

Decision BipartiteSolver::unfinished() const {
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
    return unfinished();

  const bool lost = (*lost_[side])[place_[start]];
  Decision decision{lost ? Verdict::Lose : Verdict::Win, Method::Elimination};
  if (budget.grounds == Grounds::None || (budget.grounds == Grounds::Move && lost))
    return decision;
  // One start is served faster by a system of its own, so the inverse waits for a second.
  if (budget.grounds == Grounds::Move && start != 0) {
    if (const auto target = winning_target(start, budget.engine)) {
      decision.move = {start, *target};
      return decision;
    }
  }
  // If it is won, a set on the other side is odd at the start alone. A move into it makes a kernel.
  const Question question = lost ? Question{side} : Question{!side, start};
  const ParitySystem* const system = system_for(question, budget.engine);
  if (system == nullptr)
    return unfinished();
  const auto extra = static_cast<std::uint32_t>(vertices_[!side].size());
  decision.kernel = members(question.side, system->solution_with(lost ? place_[start] : extra));
  for (const Adjacency::Link link : adjacency_[start])
    if (std::ranges::binary_search(decision.kernel, link.to))
      decision.move = {start, link.to};
  return decision;
}

// A move wins if some set that is odd at its start alone holds its target. Where one such set
// exists, adding it turns each kernel into another.
std::optional<Decision> BipartiteSolver::decide_after(Edge move, const Budget& budget) {
  if (moved_from_ != move.from) {
    const auto in_some = settable({!side_[move.from], move.from}, budget.engine);
    if (!in_some)
      return unfinished();
    moved_from_ = move.from;
    after_move_to_.assign(side_.size(), Verdict::Unknown);
    for (const Adjacency::Link link : adjacency_[move.from])
      after_move_to_[link.to] =
          in_some->back() && (*in_some)[place_[link.to]] ? Verdict::Lose : Verdict::Win;
  }
  if (after_move_to_[move.to] == Verdict::Unknown)
    return std::nullopt;
  return Decision{after_move_to_[move.to], Method::Elimination};
}

} // namespace whowins::geography
