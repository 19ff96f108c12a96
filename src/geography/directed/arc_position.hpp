#pragma once

#include "geography/snapshot.hpp"
#include "input/graph/network.hpp"
#include "search/cursor.hpp"
#include "search/proof/script.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace whowins::geography {

/// A position of directed geography that changes in place, and can roll its changes back.
class ArcPosition {
public:
  /// What `reduce` found: a verdict for the player to move, and for a win the arc to take.
  struct Finding {
    Verdict verdict = Verdict::Unknown;
    EdgeId arc = 0;
  };

  struct Mark {
    std::size_t changes;
    Vertex token;
    Key arcs_key;
  };

  /// Keys speak of the vertices by their `names`, which ascend, and mix in the rules, which are all
  /// `aliases` of the whole game, by name. So they agree between any two positions cut from one
  /// game.
  ArcPosition(Network network, std::vector<Vertex> names, std::vector<Edge> aliases);
  /// It has the vertices that the snapshot mentions.
  static ArcPosition restored(const Snapshot& snapshot);

  /// Puts the token down. Needs a position in which nothing has been played.
  void start_at(Vertex vertex);
  /// Needs an arc that is left, but the token may be anywhere.
  void play(EdgeId arc);
  /// Removes arcs without changing the verdict (docs/internals/theory.md), unless it finds the
  /// verdict. Writes its steps to the script, if there is one.
  Finding reduce(proof::Script* script = nullptr);
  /// Also removes cycles that are out of reach, which takes a pass over the whole position.
  Finding reduce_fully(proof::Script* script);
  /// Writes the proof of a verdict that `reduce` has found.
  void write(Finding finding, proof::Script& script) const;

  Mark mark() const { return {changes_.size(), token_, arcs_key_}; }
  void roll_back(const Mark& mark);

  /// The same position without the arcs and vertices that are gone. Follows `reduce_fully`.
  ArcPosition compacted() const { return restored(snapshot()); }
  Snapshot snapshot() const;

  Key key() const;
  Vertex token() const { return token_; }
  Uses used_up() const { return shape_->network.uses; }
  std::span<const Vertex> names() const { return shape_->names; }
  Edge edge(EdgeId arc) const { return shape_->network.graph.edges[arc]; }
  /// These two take names.
  Vertex vertex_named(Vertex name) const;
  std::optional<EdgeId> find(Edge edge) const;
  Edge named_edge(EdgeId arc) const { return {names()[edge(arc).from], names()[edge(arc).to]}; }
  /// What one copy takes; and what it takes to build and reduce a position of this size.
  std::size_t bytes() const {
    return (counts_.size() + 2 * leaving_.size()) * sizeof(std::uint32_t) +
           changes_.size() * sizeof(Change);
  }
  static std::uint64_t bytes_to_build(std::uint64_t order, std::uint64_t arcs) {
    return 100 * order + 100 * arcs;
  }

  /// The share of its distinct arcs that the position still has.
  float share_left() const {
    return static_cast<float>(size_) / static_cast<float>(counts_.size());
  }
  /// Counts distinct arcs.
  std::uint32_t moves_left(Vertex vertex) const {
    const Vertex alias = shape_->network.aliases[vertex];
    return leaving_[vertex] + (alias == no_vertex ? 0 : leaving_[alias]);
  }

  /// Calls `visit(arc)` for each arc by which the token could leave `vertex`.
  template <class Visit>
  void for_each_move(Vertex vertex, Visit visit) const {
    for (const Vertex head : {vertex, shape_->network.aliases[vertex]})
      if (head != no_vertex)
        for (const Adjacency::Link link : shape_->outgoing[head])
          if (counts_[link.edge] > 0)
            visit(link.edge);
  }

private:
  /// What all copies share.
  struct Shape {
    Shape(Network given, std::vector<Vertex> given_names, std::vector<Edge> given_aliases);

    Network network;
    std::vector<Vertex> names;
    std::vector<Edge> aliases;
    Adjacency outgoing;
    Adjacency incoming;
    Adjacency users;
    /// A position's key is its token's, plus each arc's times its count.
    std::vector<Key> arc_keys;
    std::vector<Key> token_keys;
    /// 0 for a loop that only its own vertex can play, and 1 for any other arc.
    std::vector<std::uint8_t> is_way_in;
    std::vector<std::uint8_t> may_loop; ///< Whether a move from the vertex can end there.
    /// Pairs of arcs, each of which can follow the other. A loop pairs with itself.
    std::vector<std::pair<EdgeId, EdgeId>> round_trips;
  };

  struct Change {
    EdgeId arc;
    std::uint32_t old_count;
  };

  bool maybe_in_reach(Vertex vertex) const { return entering_[vertex] > 0 || vertex == token_; }
  void tally(EdgeId arc, int change);
  void set_count(EdgeId arc, std::uint32_t count);

  void strike(std::span<const Adjacency::Link> arcs);
  Finding propagate(proof::Script* script);
  bool settle_users_of(EdgeId winning_arc);
  void trim();
  bool strike_unreachable();
  bool cancel_round_trips(proof::Script* script);
  bool returns_safely(Vertex vertex, Vertex head) const;

  std::shared_ptr<const Shape> shape_;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t> leaving_;  ///< The distinct arcs that start at each vertex.
  std::vector<std::uint32_t> entering_; ///< The distinct ways in.
  std::size_t size_ = 0;
  Vertex token_ = 0;
  Key arcs_key_;
  std::vector<Change> changes_;

  std::vector<Vertex> suspects_; ///< Vertices that may have run out of moves.
  std::vector<Vertex> orphans_;  ///< Vertices that may have dropped out of reach.
};

} // namespace whowins::geography
