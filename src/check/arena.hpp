// The checker's own model of geography. It applies only the rules of the game, and shares no
// pruning with the solver. "Geography, word chain and Dance Battle" in
// docs/internals/proof-format.md defines its positions and moves.
#pragma once

#include "input/graph/network.hpp"

#include <optional>
#include <vector>

namespace whowins::checker {

/// A position in any variant of geography, with an undo log. An *edge* here is a pair of vertices
/// with a count of its copies, and an undirected one is listed at both of its ends. A vertex may
/// have an *alias*, another vertex whose edges the token can also take from there.
class Arena {
public:
  using Link = Adjacency::Link;

  /// A point in the undo log, to which `roll_back` returns.
  struct Mark {
    std::size_t changes;
    Vertex token;
  };

  /// Parallel edges may be listed or counted. The token is `no_vertex` before a free opening.
  Arena(const Network& game, Vertex token);

  Vertex order() const { return static_cast<Vertex>(aliases_.size()); }
  bool directed() const { return directed_; }
  Uses uses() const { return uses_; }
  Vertex token() const { return token_; }

  Edge ends(EdgeId edge) const { return edges_[edge]; }
  std::uint32_t count(EdgeId edge) const { return counts_[edge]; }
  /// The edge between these ends, if a copy of it is left.
  std::optional<EdgeId> find(Edge ends) const;
  std::uint32_t count(Edge ends) const;

  /// The edges that start at the vertex, including those of which no copy is left.
  std::span<const Link> links(Vertex vertex) const { return outgoing_[vertex]; }
  /// The vertices from which an edge that starts at `source` can be played: `source` itself, and
  /// those whose alias it is.
  std::span<const Link> users(Vertex source) const { return users_[source]; }
  bool can_use(Vertex vertex, Vertex source) const {
    return vertex == no_vertex || vertex == source || aliases_[vertex] == source;
  }
  /// Calls `visit(source, link)` for each edge by which the token could leave the vertex.
  template <class Visit>
  void for_each_move(Vertex vertex, Visit visit) const {
    for (const Vertex source : {vertex, aliases_[vertex]})
      if (source != no_vertex)
        for (const Link link : outgoing_[source])
          if (counts_[link.edge] > 0)
            visit(source, link);
  }
  /// The number of distinct edges that the token can take now.
  std::size_t move_count() const;

  /// The vertices that a token on `start` can reach without entering a `blocked` vertex. The
  /// result, and `reached`, are valid until the next call.
  const std::vector<Vertex>& reach(Vertex start, const std::vector<bool>* blocked = nullptr);
  bool reached(Vertex vertex) const { return reached_[vertex] != 0; }
  /// The edges that could still be played, each listed once. Valid until the next call.
  const std::vector<EdgeId>& edges_in_reach();

  /// The move must be legal.
  void play(Edge move);
  void set_token(Vertex vertex) { token_ = vertex; }
  void set_count(EdgeId edge, std::uint32_t count);
  void remove_edges_into(Vertex vertex);

  Mark mark() const { return {changes_.size(), token_}; }
  void roll_back(Mark mark);

private:
  bool directed_;
  Uses uses_;
  Vertex token_;
  std::vector<Vertex> aliases_;
  std::vector<std::uint32_t> counts_;
  std::vector<Edge> edges_; ///< Sorted, which sorts each vertex's links by their other end.
  Adjacency outgoing_;
  Adjacency incoming_;
  Adjacency users_;
  std::vector<std::pair<EdgeId, std::uint32_t>> changes_; ///< The undo log: edges and old counts.

  std::vector<Vertex> reach_;
  std::vector<std::uint8_t> reached_;
  std::vector<EdgeId> edges_in_reach_;
};

} // namespace whowins::checker
