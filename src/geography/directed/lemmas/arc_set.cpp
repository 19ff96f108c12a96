#include "geography/directed/lemmas/arc_set.hpp"

#include "geography/edge_key.hpp"

#include <cassert>

namespace whowins::geography::lemmas {

ArcSet::ArcSet(std::vector<Edge> aliases)
    : aliases_(std::move(aliases)), seed_(hash(std::as_bytes(std::span(aliases_)), 3).low) {
  for (const Edge alias : aliases_)
    alias_of_.emplace(alias.from, alias.to);
}

bool ArcSet::can_admit(const Snapshot& position) const {
  const auto is_new = [this](Edge arc) { return !arc_ids_.contains(arc.code()); };
  return position.aliases == aliases_ &&
         arcs_.size() + std::ranges::count_if(position.graph.edges, is_new) <= max_arcs;
}

void ArcSet::admit(const Snapshot& position) {
  assert(can_admit(position));
  const auto old_vertices = static_cast<Vertex>(vertices_.size());
  const auto next_generation = static_cast<std::uint16_t>(generation_ + 1);
  for (const Edge names : position.graph.edges) {
    if (arc_ids_.contains(names.code()))
      continue;
    Arc& arc = arcs_[add_arc(names, 0)];
    if (std::ranges::any_of(arc.users, [&](Vertex user) { return user < old_vertices; }))
      generation_ = arc.generation = next_generation;
  }
  add_vertex(position.token);
}

bool ArcSet::can_play(Vertex name, Edge arc) const {
  const auto alias = alias_of_.find(name);
  return arc.from == name || (alias != alias_of_.end() && alias->second == arc.from);
}

void ArcSet::add_move(Vertex vertex, ArcId arc) {
  VertexInfo& info = vertices_[vertex];
  const auto rank = [&](ArcId move) {
    return std::pair(arcs_[move].names.from != info.name, arcs_[move].names.to);
  };
  info.moves.insert(std::ranges::upper_bound(info.moves, rank(arc), {}, rank), arc);
  info.may_loop = info.may_loop || arcs_[arc].target == vertex;
  arcs_[arc].users.push_back(vertex);
}

Vertex ArcSet::add_vertex(Vertex name) {
  const auto [entry, is_new] = vertex_ids_.emplace(name, static_cast<Vertex>(vertices_.size()));
  if (is_new) {
    vertices_.push_back({name, edge_key({name, no_vertex}, seed_)});
    for (ArcId arc = 0; arc < arcs_.size(); ++arc)
      if (can_play(name, arcs_[arc].names))
        add_move(entry->second, arc);
  }
  return entry->second;
}

ArcId ArcSet::add_arc(Edge names, std::uint16_t generation) {
  const auto [entry, is_new] = arc_ids_.emplace(names.code(), static_cast<ArcId>(arcs_.size()));
  const ArcId arc = entry->second;
  if (!is_new)
    return arc;
  assert(arc < max_arcs);
  const Vertex target = add_vertex(names.to);
  arcs_.push_back({names, target, generation, edge_key(names, seed_)});
  generation_ = std::max(generation_, generation);
  vertices_[target].incoming.push_back(arc);
  for (Vertex vertex = 0; vertex < vertices_.size(); ++vertex)
    if (can_play(vertices_[vertex].name, names))
      add_move(vertex, arc);
  return arc;
}

} // namespace whowins::geography::lemmas
