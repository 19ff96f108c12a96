#pragma once

#include "games/rules/graph_game.hpp"

#include <optional>
#include <string>
#include <vector>

namespace whowins::rules {

/// A game of geography: a graph, a start, and the moves made since.
class Trail {
public:
  Trail(graph::NamedGraph graph, Uses uses, Vertex start);
  /// By the options "vertex", "start" and "played". Throws `InputError` at an illegal move.
  static Trail of(graph::NamedGraph graph, const input::Settings& settings);

  const Graph& graph() const { return graph_.graph; }
  const Names& names() const { return graph_.names; }
  const graph::NamedGraph& named_graph() const { return graph_; }
  Uses uses() const { return uses_; }
  Vertex token() const {
    require_vertex(graph());
    return steps_.back().to;
  }
  std::size_t length() const { return steps_.size() - 1; }

  /// Whether the edge, or the vertex, is used up.
  bool used(std::size_t edge_or_vertex) const { return left_[edge_or_vertex] == 0; }
  /// Needs a game that uses up edges.
  std::uint32_t copies_left(EdgeId edge) const { return left_[edge]; }

  /// Each vertex that the token can go to, once.
  std::vector<Vertex> targets() const;
  /// Why the token cannot go there, if it cannot.
  std::optional<std::string> objection(Vertex target) const;
  /// Needs a legal move.
  void play(Vertex target);
  void undo();

  /// Whether an edge can still be played, now or later.
  bool is_open(EdgeId edge) const;
  /// The graph of those edges.
  Graph remaining() const;

private:
  std::optional<Adjacency::Link> link_to(Vertex target) const;
  /// The edge or the vertex that a step uses up.
  std::size_t used_by_step(Adjacency::Link step) const {
    return uses_ == Uses::Edges ? step.edge : step.to;
  }

  graph::NamedGraph graph_;
  Uses uses_;
  Adjacency adjacency_;
  std::vector<std::uint32_t> left_;    ///< How often each edge, or vertex, can still be used.
  std::vector<Adjacency::Link> steps_; ///< The first only holds the start.
};

} // namespace whowins::rules
