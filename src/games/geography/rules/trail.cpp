#include "games/geography/rules/trail.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::rules {

Trail::Trail(graph::NamedGraph graph, Uses uses, Vertex start)
    : graph_(std::move(graph)), uses_(uses), adjacency_(graph_.graph),
      left_(uses == Uses::Edges ? graph_.graph.edges.size() : graph_.graph.order, 1),
      steps_{{start, 0}} {
  if (uses == Uses::Edges)
    std::ranges::copy(graph_.graph.counts, left_.begin());
  else if (!left_.empty())
    left_[start] = 0;
}

std::vector<Vertex> Trail::targets() const {
  std::vector<Vertex> targets;
  for (const Adjacency::Link link : adjacency_[token()])
    if (!used(used_by_step(link)))
      targets.push_back(link.to);
  std::ranges::sort(targets);
  targets.erase(std::ranges::unique(targets).begin(), targets.end());
  return targets;
}

std::optional<Adjacency::Link> Trail::link_to(Vertex target) const {
  for (const Adjacency::Link link : adjacency_[token()])
    if (link.to == target && !used(used_by_step(link)))
      return link;
  return std::nullopt;
}

std::optional<std::string> Trail::objection(Vertex target) const {
  if (link_to(target))
    return std::nullopt;
  const std::string from = text::quote(names()[token()]);
  const std::string to = text::quote(names()[target]);
  const auto links = adjacency_[token()];
  if (std::ranges::find(links, target, &Adjacency::Link::to) == links.end())
    return fmt::format("no edge leads from {} to {}", from, to);
  if (uses_ == Uses::Vertices)
    return fmt::format("{} has been visited already", to);
  return fmt::format("the edge from {} to {} has been used already", from, to);
}

void Trail::play(Vertex target) {
  steps_.push_back(*link_to(target));
  --left_[used_by_step(steps_.back())];
}

Trail Trail::of(graph::NamedGraph graph, const input::Settings& settings) {
  const Vertex start = start_vertex(graph.names, settings);
  Trail trail(std::move(graph), settings.has("vertex") ? Uses::Vertices : Uses::Edges, start);
  for (const std::string& name : settings.list("played")) {
    const Vertex target = find_vertex(trail.names(), name, "played");
    if (const auto cause = trail.objection(target))
      throw InputError::about("played", fmt::format("move {}: {}", trail.length() + 1, *cause));
    trail.play(target);
  }
  return trail;
}

void Trail::undo() {
  ++left_[used_by_step(steps_.back())];
  steps_.pop_back();
}

bool Trail::is_open(EdgeId edge) const {
  if (uses_ == Uses::Edges)
    return !used(edge);
  const auto leads_on = [this](Edge arc) {
    return !arc.is_loop() && !used(arc.to) && (!used(arc.from) || arc.from == token());
  };
  const Edge ends = graph().edges[edge];
  return leads_on(ends) || (!graph().directed && leads_on(ends.reversed()));
}

Graph Trail::remaining() const {
  Graph left{graph().order, {}, graph().directed};
  for (const EdgeId edge : polled(graph().size()))
    if (is_open(edge))
      left.add(graph().edges[edge], uses_ == Uses::Edges ? left_[edge] : graph().count(edge));
  return left;
}

} // namespace whowins::rules
