#pragma once

#include "base/hash_tables.hpp"
#include "geography/directed/lemmas/lemma.hpp"
#include "geography/snapshot.hpp"

namespace whowins::geography::lemmas {

/// The arcs that lemmas refer to: the union of the arcs of all positions admitted so far. Arcs and
/// vertices keep their numbers as the set grows. A vertex's *name* is its number in the whole game.
///
/// A lemma does not account for moves that were added after it was derived. So when an old vertex
/// gains a move, a new *generation* begins, and while that arc has a copy, only lemmas of that
/// generation or a later one hold.
class ArcSet {
public:
  struct Arc {
    Edge names;
    Vertex target;
    std::uint16_t generation;
    Key key;
    std::vector<Vertex> users{}; ///< The vertices from which it can be played.
  };

  struct VertexInfo {
    Vertex name;
    Key key;
    /// The vertex's own arcs and then its alias's, each group sorted by the target's name.
    std::vector<ArcId> moves{};
    std::vector<ArcId> incoming{};
    bool may_loop = false;
  };

  explicit ArcSet(std::vector<Edge> aliases);

  /// Whether the position has the same aliases, and its arcs would fit.
  bool can_admit(const Snapshot& position) const;
  void admit(const Snapshot& position);
  /// Returns the arc's number, and adds the arc if it is new. The set must have room for it.
  ArcId add_arc(Edge names, std::uint16_t generation);
  Vertex add_vertex(Vertex name);

  std::span<const Arc> arcs() const { return arcs_; }
  std::span<const VertexInfo> vertices() const { return vertices_; }
  const std::vector<Edge>& aliases() const { return aliases_; }
  std::uint16_t generation() const { return generation_; }
  ArcId arc_named(Edge names) const { return arc_ids_.at(names.code()); }
  Vertex vertex_named(Vertex name) const { return vertex_ids_.at(name); }

private:
  bool can_play(Vertex name, Edge arc) const;
  void add_move(Vertex vertex, ArcId arc);

  std::vector<Edge> aliases_;
  HashMap<Vertex, Vertex> alias_of_;
  std::uint64_t seed_;
  std::uint16_t generation_ = 0;
  std::vector<Arc> arcs_;
  std::vector<VertexInfo> vertices_;
  HashMap<std::uint64_t, ArcId> arc_ids_;
  HashMap<Vertex, Vertex> vertex_ids_;
};

} // namespace whowins::geography::lemmas
