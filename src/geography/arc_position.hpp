#pragma once

#include "graph/network.hpp"
#include "proof/script.hpp"
#include "search/types.hpp"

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

  /// Keys speak of the vertices by their `names` and mix in `seed`, so they agree between any two
  /// positions cut from one game.
  ArcPosition(Network network, std::vector<Vertex> names, std::uint64_t seed);

  /// Puts the token down. Needs a position in which nothing has been played.
  void start_at(Vertex vertex);
  /// Needs an arc that is left, but the token may be anywhere.
  void play(EdgeId arc);
  /// Removes arcs without changing the verdict (docs/theory.md), unless it finds the verdict.
  /// Writes its steps to the script, if there is one.
  Finding reduce(proof::Script* script = nullptr);
  /// Writes the proof of a verdict that `reduce` has found.
  void write(Finding finding, proof::Script& script) const;

  Mark mark() const { return {changes_.size(), token_, arcs_key_}; }
  void roll_back(const Mark& mark);

  /// The same position without the arcs and vertices that are gone. Needs a reduced position.
  ArcPosition compacted() const;

  Key key() const;
  Vertex token() const { return token_; }
  std::span<const Vertex> names() const { return shape_->names; }
  Edge edge(EdgeId arc) const { return shape_->network.graph.edges[arc]; }
  std::optional<EdgeId> find(Edge edge) const;
  std::size_t changes_bytes() const { return changes_.size() * sizeof(Change); }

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
    Shape(Network given, std::vector<Vertex> given_names, std::uint64_t given_seed);

    Network network;
    std::vector<Vertex> names;
    std::uint64_t seed;
    Adjacency outgoing;
    Adjacency incoming;
    Adjacency users;
    std::vector<Key> arc_keys;
    std::vector<Key> token_keys;
    /// Pairs of arcs, each of which can follow the other. A loop pairs with itself.
    std::vector<std::pair<EdgeId, EdgeId>> round_trips;
  };

  struct Change {
    EdgeId arc;
    std::uint32_t old_count;
  };

  std::uint64_t moves_left(Vertex vertex) const;
  void set_count(EdgeId arc, std::uint32_t count);
  void strike_arcs_into(Vertex vertex);
  Finding propagate(proof::Script* script);
  bool settle_users_of(EdgeId winning_arc);
  void strike_unreachable();
  bool cancel_round_trips(proof::Script* script);
  bool returns_safely(Vertex vertex, Vertex head) const;

  std::shared_ptr<const Shape> shape_;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t> leaving_; ///< The sum of the counts of each vertex's own arcs.
  Vertex token_ = 0;
  Key arcs_key_;
  std::vector<Change> changes_;

  std::vector<Vertex> suspects_; ///< Vertices that may have run out of moves.
  std::vector<Vertex> reached_;  ///< In the order of the last sweep.
  std::vector<std::uint8_t> is_reached_;
};

} // namespace whowins::geography
