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
  /// Sets up the game from the options "vertex", "start" and "played". Throws `InputError` if a
  /// move is illegal.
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
  /// Only valid in edge geography.
  std::uint32_t copies_left(EdgeId edge) const { return left_[edge]; }

  /// The distinct vertices that the token can move to, in ascending order.
  std::vector<Vertex> targets() const;
  /// Returns why the token cannot move to `target`, or nothing if it can.
  std::optional<std::string> objection(Vertex target) const;
  /// The move must be legal.
  void play(Vertex target);
  void undo();

  /// Whether an edge can still be played, now or later.
  bool is_open(EdgeId edge) const;
  /// The graph of the edges that can still be played.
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
  std::vector<Adjacency::Link> steps_; ///< The first entry is the start, and not a move.
};

} // namespace whowins::rules
