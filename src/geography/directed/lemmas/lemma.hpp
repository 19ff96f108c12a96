// A *lemma* gives one verdict to all positions of directed edge geography in which the token is on
// one vertex and each arc's count is within a range. "Ranges of counts" in docs/internals/theory.md
// proves the two rules that derive a lemma from others.
#pragma once

#include <whowins/verdict.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace whowins::geography::lemmas {

using ArcId = std::uint32_t;
inline constexpr ArcId max_arcs = 1U << 12U;

/// The number of copies left of each arc, capped at `unbounded`.
using Counts = std::span<const std::uint16_t>;
inline constexpr std::uint32_t unbounded = (1U << 10U) - 1;

/// An inclusive range for the count of one arc. If `most` is `unbounded`, it has no upper limit.
struct CountRange {
  std::uint32_t arc : 12;
  std::uint32_t least : 10;
  std::uint32_t most : 10;

  static CountRange of(ArcId arc, std::uint32_t least, std::uint32_t most) {
    return {arc & (max_arcs - 1), least & unbounded, most & unbounded};
  }
  bool contains(Counts counts) const {
    return static_cast<unsigned>(counts[arc] - least) <= static_cast<unsigned>(most - least);
  }
};

/// A view of a lemma, whose ranges belong to a store or a deriver. An arc without a range may have
/// any count. The token's vertex is not recorded here, since lemmas are stored by vertex.
struct Lemma {
  struct Facts {
    bool won = false;
    /// The lemma accounts for the arcs that the `ArcSet` had in this generation.
    std::uint16_t generation = UINT16_MAX;
    std::uint32_t work = 0;   ///< The nodes that it took to find the lemma.
    std::uint32_t number = 0; ///< The index of its step, if it is part of a proof.
  };

  Facts facts;
  std::span<const CountRange> ranges;

  Verdict verdict() const { return facts.won ? Verdict::Win : Verdict::Lose; }
  bool holds_at(Counts counts) const {
    return std::ranges::all_of(ranges,
                               [counts](CountRange range) { return range.contains(counts); });
  }
  /// A measure that grows with the number of ranges, and with how close the counts are to their
  /// ends. Of two lemmas that hold, the less tight makes the more general premise.
  float tightness(Counts counts) const;
};

/// Thrown if a line of play uses one arc more often than a range can express, or fills the memory.
struct LineTooLong : std::length_error {
  LineTooLong() : std::length_error("a line of play is too long for a lemma") {}
};

/// Applies the two rules. A lemma that it returns is valid until the next derivation begins.
class LemmaDeriver {
public:
  explicit LemmaDeriver(std::size_t arcs) : index_of_(arcs, absent) {}

  /// Derives a win from a move by `arc` to a position that `lost` covers.
  Lemma won_by(ArcId arc, const Lemma& lost);

  /// To derive a loss, call `begin_loss`, then `exhausted` or `refuted_by` for each move from the
  /// vertex, and then `result`.
  void begin_loss() { restart(false); }
  void exhausted(ArcId arc) { narrow(CountRange::of(arc, 0, 0)); }
  void refuted_by(ArcId arc, const Lemma& won);
  Lemma result() const { return {facts_, ranges_}; }

private:
  static constexpr std::uint16_t absent = UINT16_MAX;

  void restart(bool won);
  void narrow(CountRange range);

  Lemma::Facts facts_;
  std::vector<CountRange> ranges_;
  std::vector<std::uint16_t> index_of_; ///< Each arc's index in `ranges_`, or `absent`.
};

} // namespace whowins::geography::lemmas
