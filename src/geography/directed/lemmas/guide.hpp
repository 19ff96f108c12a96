#pragma once

#include "geography/directed/lemmas/position.hpp"

namespace whowins::geography::lemmas {

/// Gives a position its first proof numbers, from what one thread has learnt about this game while
/// searching it (docs/internals/search.md). It steers the search and decides nothing.
///
/// Each call takes an arc, and the position after a move by it.
class Guide {
public:
  /// Needs a call whenever the set of arcs has grown.
  void cover(std::size_t arcs);

  /// Only their order matters: the least disproof number is tried first.
  ProofNumbers depth_first_numbers(ArcId arc, const Position& after) const;
  ProofNumbers proof_numbers(ArcId arc, const Position& after) const;

  void note_verdict(ArcId arc, Verdict after);
  /// Learns from the numbers that a search has given the position.
  void note_numbers(ArcId arc, const Position& after, ProofNumbers numbers);

private:
  struct Record {
    float wins = 0.5F;
    float tries = 1;
    float bias = 0;
  };

  float log_success(ArcId arc) const;
  float log_odds(ArcId arc, const Position& after) const;
  /// A large game's pairs of arcs share weights.
  std::size_t slot(ArcId arc, ArcId exhausted) const {
    return (arc * records_.size() + exhausted) & (weights_.size() - 1);
  }

  std::vector<Record> records_;
  std::vector<float> weights_;
};

} // namespace whowins::geography::lemmas
