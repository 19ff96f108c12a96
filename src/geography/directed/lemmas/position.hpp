#pragma once

#include "geography/directed/lemmas/arc_set.hpp"

namespace whowins::geography::lemmas {

/// A position of directed edge geography as lemmas see it: a token, and a count for each arc of an
/// `ArcSet`. No arc is ever set aside. Instead, the vertices that the token game decides are
/// *labelled* with their verdict, which later moves cannot change (docs/internals/theory.md).
class Position {
public:
  struct Label {
    Verdict verdict = Verdict::Unknown;
    ArcId winning_arc = 0;
    std::uint64_t serial = 0; ///< Differs each time that a vertex is labelled.
  };

  /// The set must have admitted the snapshot, and must not grow while the position lives.
  Position(const ArcSet& set, const Snapshot& snapshot);

  /// From a vertex with a label, it needs a move that the label rests on.
  void play(ArcId arc);
  void undo();

  const ArcSet& arc_set() const { return *set_; }
  Vertex token() const { return token_; }
  Counts counts() const { return bounded_counts_; }
  /// The oldest generation of lemmas that holds here.
  std::uint16_t generation() const { return generation_; }
  Key key() const { return arcs_key_ + vertices_[token_].key; }

  /// Includes exhausted arcs.
  std::span<const ArcId> moves(Vertex vertex) const { return vertices_[vertex].moves; }
  Vertex target(ArcId arc) const { return arcs_[arc].target; }
  const Label& label(Vertex vertex) const { return labels_[vertex]; }
  /// An arc is *open* if it has a copy, and does not lead to a vertex that is labelled as won.
  bool is_open(ArcId arc) const {
    return counts_[arc] > 0 && labels_[target(arc)].verdict != Verdict::Win;
  }
  std::uint32_t open_moves(Vertex vertex) const { return open_moves_[vertex]; }
  /// The open moves of all vertices without a label, as a share of those before any move.
  float share_left() const { return static_cast<float>(size_) / static_cast<float>(first_size_); }
  /// The arcs whose last copy has been played, in that order.
  std::span<const ArcId> exhausted() const { return exhausted_; }
  std::size_t bytes() const { return path_.size() * sizeof(Step); }

private:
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
  std::span<const ArcSet::Place> vertices_;
  Vertex token_;
  std::uint16_t generation_ = 0;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint16_t> bounded_counts_;
  Key arcs_key_;

  std::vector<Label> labels_;
  std::uint64_t serial_ = 0;
  std::vector<std::uint32_t> open_moves_;
  std::uint32_t size_ = 0;
  std::uint32_t first_size_ = 0;
  std::vector<Vertex> suspects_; ///< Vertices that may have run out of open moves.

  std::vector<Step> path_;
  std::vector<ArcId> exhausted_;
  std::vector<Vertex> closed_; ///< A vertex for each open move that it has lost.
  std::vector<Vertex> labelled_;
};

} // namespace whowins::geography::lemmas
