// Range lemmas, and the two rules by which one follows from others (docs/internals/theory.md).
#pragma once

#include <whowins/verdict.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace whowins::geography::lemmas {

using ArcId = std::uint32_t;
inline constexpr ArcId most_arcs = 1U << 12U;

/// The copies that are left of each arc, or `unbounded` if they are more.
using Counts = std::span<const std::uint16_t>;
inline constexpr std::uint32_t unbounded = (1U << 10U) - 1;

/// A range for the count of one arc.
struct Bound {
  std::uint32_t arc : 12;
  std::uint32_t least : 10;
  std::uint32_t most : 10;

  static Bound of(ArcId arc, std::uint32_t least, std::uint32_t most) {
    return {arc & (most_arcs - 1), least & unbounded, most & unbounded};
  }
  bool admits(Counts counts) const {
    return static_cast<unsigned>(counts[arc] - least) <= static_cast<unsigned>(most - least);
  }
};

/// Every position whose counts lie within the bounds, with the token on the lemma's vertex, has the
/// lemma's verdict. It is a view: a store or a rule owns the bounds.
struct Lemma {
  struct Facts {
    bool won = false;
    /// It accounts for the arcs that the `ArcSet` had in this generation.
    std::uint16_t generation = UINT16_MAX;
    std::uint32_t work = 0;   ///< The nodes that it took to find.
    std::uint32_t number = 0; ///< Its step, in a proof.
  };

  Facts facts;
  std::span<const Bound> bounds;

  Verdict verdict() const { return facts.won ? Verdict::Win : Verdict::Lose; }
  bool holds_at(Counts counts) const {
    return std::ranges::all_of(bounds, [counts](Bound bound) { return bound.admits(counts); });
  }
  /// Grows with the number of bounds, and with how closely they fit the counts. Of two lemmas that
  /// hold, the less tight makes the more general premise.
  float tightness(Counts counts) const;
};

/// A line of play has used one arc more often than a bound can say, or has filled the memory.
struct LineTooLong : std::length_error {
  LineTooLong() : std::length_error("a line of play is too long for a lemma") {}
};

/// Derives one lemma at a time. What it returns is valid until it starts on the next.
class Rule {
public:
  explicit Rule(std::size_t arcs) : place_(arcs, absent) {}

  /// The arc leads to a position that `lost` covers.
  Lemma won_by(ArcId arc, const Lemma& lost);

  /// A lost position needs one of the two calls between these for each arc that leaves its vertex.
  void begin_loss() { restart(false); }
  void exhausted(ArcId arc) { narrow(Bound::of(arc, 0, 0)); }
  void refuted_by(ArcId arc, const Lemma& won);
  Lemma result() const { return {facts_, bounds_}; }

private:
  static constexpr std::uint16_t absent = UINT16_MAX;

  void restart(bool won);
  void narrow(Bound bound);

  Lemma::Facts facts_;
  std::vector<Bound> bounds_;
  std::vector<std::uint16_t> place_; ///< Of each arc in `bounds_`.
};

} // namespace whowins::geography::lemmas
