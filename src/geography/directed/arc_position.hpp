// A position of directed geography with incremental make and unmake, and the reductions that are
// applied at every node. "Propagation" and "Round trips cancel" in docs/internals/theory.md prove
// that they keep the verdict.
#pragma once

#include "geography/snapshot.hpp"
#include "input/graph/network.hpp"
#include "search/cursor.hpp"
#include "search/proof/script.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace whowins::geography {

/// A token and a count of copies for each arc. The *users* of an arc are the vertices from which it
/// can be played: its source, and each vertex whose alias that is.
class ArcPosition {
public:
  /// What `reduce` found: a verdict for the player to move, and for a win the arc to take.
  struct Finding {
    Verdict verdict = Verdict::Unknown;
    EdgeId arc = 0;
  };

  /// A state that `roll_back` can return to.
  struct Mark {
    std::size_t changes;
    Vertex token;
    Key arcs_key;
  };

  /// `names` gives each vertex's number in the whole game, in ascending order, and `aliases` lists
  /// all aliases of the whole game by those names. Keys depend on names and not on local numbers,
  /// so they agree between any two positions taken from one game.
  ArcPosition(Network network, std::vector<Vertex> names, std::vector<Edge> aliases);
  /// Builds a position that has only the vertices that the snapshot uses.
  static ArcPosition restored(const Snapshot& snapshot);

  /// Places the token. No move may have been played yet.
  void start_at(Vertex vertex);
  /// The arc must have a copy left, but the token need not be on one of its users.
  void play(EdgeId arc);
  /// Removes arcs that cannot change the verdict, and stops early if it finds the verdict. Writes
  /// its steps to the script, if there is one.
  Finding reduce(proof::Script* script = nullptr);
  /// Like `reduce`, but also removes unreachable cycles, at the cost of a pass over all arcs.
  Finding reduce_fully(proof::Script* script);
  /// Writes the proof of a verdict that `reduce` has found.
  void write(Finding finding, proof::Script& script) const;

  Mark mark() const { return {changes_.size(), token_, arcs_key_}; }
  void roll_back(const Mark& mark);

  /// A copy without the removed arcs and the unused vertices. Call `reduce_fully` first.
  ArcPosition compacted() const { return restored(snapshot()); }
  Snapshot snapshot() const;

  Key key() const;
  Vertex token() const { return token_; }
  Uses used_up() const { return shape_->network.uses; }
  std::span<const Vertex> names() const { return shape_->names; }
  Edge edge(EdgeId arc) const { return shape_->network.graph.edges[arc]; }
  /// The local number of a vertex of the whole game, which must be in this position.
  Vertex vertex_named(Vertex name) const;
  /// Looks up an arc by the names of its ends.
  std::optional<EdgeId> find(Edge edge) const;
  Edge named_edge(EdgeId arc) const { return {names()[edge(arc).from], names()[edge(arc).to]}; }
  /// The memory that one copy of this position takes.
  std::size_t bytes() const {
    return (counts_.size() + 2 * out_degree_.size()) * sizeof(std::uint32_t) +
           changes_.size() * sizeof(Change);
  }
  /// An estimate of the memory needed to build and reduce a position of this size.
  static std::uint64_t bytes_to_build(std::uint64_t order, std::uint64_t arcs) {
    return 100 * order + 100 * arcs;
  }

  /// The share of its distinct arcs that the position still has.
  float share_left() const {
    return static_cast<float>(size_) / static_cast<float>(counts_.size());
  }
  /// The number of distinct arcs that can be played from the vertex.
  std::uint32_t moves_left(Vertex vertex) const {
    const Vertex alias = shape_->network.aliases[vertex];
    return out_degree_[vertex] + (alias == no_vertex ? 0 : out_degree_[alias]);
  }

  /// Calls `visit(arc)` for each arc by which the token could leave `vertex`.
  template <class Visit>
  void for_each_move(Vertex vertex, Visit visit) const {
    for (const Vertex source : {vertex, shape_->network.aliases[vertex]})
      if (source != no_vertex)
        for (const Adjacency::Link link : shape_->outgoing[source])
          if (counts_[link.edge] > 0)
            visit(link.edge);
  }

private:
  /// The immutable part, which all copies of a position share.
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
    /// Whether the arc counts towards its target's in-degree. A loop that only its own vertex can
    /// play does not, since it cannot bring the token there.
    std::vector<std::uint8_t> adds_in_degree;
    std::vector<std::uint8_t> may_loop; ///< Whether a move from the vertex can end there.
    /// Pairs of arcs, each of which can follow the other. A loop pairs with itself.
    std::vector<std::pair<EdgeId, EdgeId>> round_trips;
  };

  struct Change {
    EdgeId arc;
    std::uint32_t old_count;
  };

  bool maybe_in_reach(Vertex vertex) const { return in_degree_[vertex] > 0 || vertex == token_; }
  void update_degrees(EdgeId arc, int change);
  void set_count(EdgeId arc, std::uint32_t count);

  void remove_arcs(std::span<const Adjacency::Link> arcs);
  Finding propagate(proof::Script* script);
  void trim();
  bool remove_unreachable();
  bool cancel_round_trips(proof::Script* script);
  bool returns_safely(Vertex vertex, Vertex source) const;

  std::shared_ptr<const Shape> shape_;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t> out_degree_; ///< The distinct arcs that start at each vertex.
  /// The distinct arcs by which each vertex can be entered.
  std::vector<std::uint32_t> in_degree_;
  std::size_t size_ = 0; ///< The number of distinct arcs left.
  Vertex token_ = 0;
  Key arcs_key_;
  std::vector<Change> changes_; ///< The undo log.

  std::vector<Vertex> maybe_dead_ends_;   ///< The work list of `propagate`.
  std::vector<Vertex> maybe_unreachable_; ///< The work list of `trim`.
};

} // namespace whowins::geography
