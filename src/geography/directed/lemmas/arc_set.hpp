#pragma once

#include "base/hash_tables.hpp"
#include "geography/directed/lemmas/lemma.hpp"
#include "geography/snapshot.hpp"

namespace whowins::geography::lemmas {

/// The arcs that lemmas speak of: those of all positions that have been admitted. Arcs and vertices
/// keep their numbers as the set grows.
///
/// A lemma says nothing of a move that it never saw. So when an old vertex gains a move, a new
/// *generation* begins, and only lemmas of that generation or later hold while the arc has a copy.
class ArcSet {
public:
  struct Arc {
    Edge names;
    Vertex target;
    std::uint16_t generation;
    Key key;
    std::vector<Vertex> users{}; ///< The vertices from which it can be played.
  };

  struct Place {
    Vertex name;
    Key key;
    std::vector<ArcId> moves{}; ///< Its own arcs and then its alias's, each by the target's name.
    std::vector<ArcId> arrivals{};
    bool may_loop = false;
  };

  explicit ArcSet(std::vector<Edge> aliases);

  /// Whether the position has the same aliases, and its arcs would fit.
  bool can_admit(const Snapshot& position) const;
  void admit(const Snapshot& position);
  /// Needs fewer than `most_arcs`. Returns the old number if the arc is there already.
  ArcId add_arc(Edge names, std::uint16_t generation);
  Vertex add_vertex(Vertex name);

  std::span<const Arc> arcs() const { return arcs_; }
  std::span<const Place> vertices() const { return vertices_; }
  const std::vector<Edge>& aliases() const { return aliases_; }
  std::uint16_t generation() const { return generation_; }
  ArcId arc_named(Edge names) const { return arc_ids_.at(names.code()); }
  Vertex vertex_named(Vertex name) const { return vertex_ids_.at(name); }

private:
  bool can_play(Vertex name, Edge arc) const;
  void allow(Vertex vertex, ArcId arc);

  std::vector<Edge> aliases_;
  HashMap<Vertex, Vertex> alias_of_;
  std::uint64_t seed_;
  std::uint16_t generation_ = 0;
  std::vector<Arc> arcs_;
  std::vector<Place> vertices_;
  HashMap<std::uint64_t, ArcId> arc_ids_;
  HashMap<Vertex, Vertex> vertex_ids_;
};

} // namespace whowins::geography::lemmas
