// The position that the search with lemmas works on. A lemma must account for every arc, so no
// reduction removes any. Instead, propagation *labels* the vertices that it decides with their
// verdict, which later moves cannot change. See "Ranges of counts" in docs/internals/theory.md.
#pragma once

#include "geography/directed/lemmas/arc_set.hpp"

namespace whowins::geography::lemmas {

/// A token, a count for each arc of an `ArcSet`, and the labels.
class LabelledPosition {
public:
  struct Label {
    Verdict verdict = Verdict::Unknown;
    ArcId winning_arc = 0;
    /// Unique to each labelling, so that a cache can tell when it is stale.
    std::uint64_t serial = 0;
  };

  /// The set must have admitted the snapshot, and must not grow while the position lives.
  LabelledPosition(const ArcSet& set, const Snapshot& snapshot);

  /// If the token's vertex has a label, the arc must be one that the label was derived from.
  void play(ArcId arc);
  void undo();

  const ArcSet& arc_set() const { return *set_; }
  Vertex token() const { return token_; }
  Counts counts() const { return capped_counts_; }
  /// The oldest generation of lemmas that holds here.
  std::uint16_t generation() const { return generation_; }
  Key key() const { return arcs_key_ + vertices_[token_].key; }

  /// All moves from the vertex, including those with no copy left.
  std::span<const ArcId> moves(Vertex vertex) const { return vertices_[vertex].moves; }
  Vertex target(ArcId arc) const { return arcs_[arc].target; }
  const Label& label(Vertex vertex) const { return labels_[vertex]; }
  /// An arc is *open* if it has a copy, and does not lead to a vertex that is labelled as won.
  bool is_open(ArcId arc) const {
    return counts_[arc] > 0 && labels_[target(arc)].verdict != Verdict::Win;
  }
  std::uint32_t open_moves(Vertex vertex) const { return open_moves_[vertex]; }
  /// The open moves of all vertices without a label, as a share of those before any move.
  float share_left() const { return static_cast<float>(size_) / static_cast<float>(initial_size_); }
  /// The arcs whose last copy has been played, in that order.
  std::span<const ArcId> exhausted() const { return exhausted_; }
  std::size_t bytes() const { return path_.size() * sizeof(Step); }

private:
  /// What `undo` needs: the move, and the token, the size and the lengths of the logs before it.
  struct Step {
    ArcId arc;
    Vertex token;
    std::uint32_t size;
    std::uint32_t closed;
    std::uint32_t labelled;
  };

  void set_count(ArcId arc, std::uint32_t count);
  void close(ArcId arc);
  void set_label(Vertex vertex, Verdict verdict, ArcId winning_arc = 0);
  void label_users_as_won(ArcId winning_arc);
  void propagate();

  const ArcSet* set_;
  std::span<const ArcSet::Arc> arcs_;
  std::span<const ArcSet::VertexInfo> vertices_;
  Vertex token_;
  std::uint16_t generation_ = 0;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint16_t> capped_counts_;
  Key arcs_key_;

  std::vector<Label> labels_;
  std::uint64_t serial_ = 0;
  std::vector<std::uint32_t> open_moves_;
  std::uint32_t size_ = 0;
  std::uint32_t initial_size_ = 0;
  std::vector<Vertex> maybe_dead_ends_; ///< The work list of `propagate`.

  std::vector<Step> path_;
  std::vector<ArcId> exhausted_;
  /// An undo log that lists a vertex once for each open move it has lost.
  std::vector<Vertex> closed_;
  std::vector<Vertex> labelled_;
};

} // namespace whowins::geography::lemmas
