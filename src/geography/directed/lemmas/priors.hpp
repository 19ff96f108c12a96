// The initial proof numbers of the search with lemmas, learnt online from each arc's win rate and
// by a linear model that is fitted by least mean squares. They order the search and never decide a
// verdict. See "Lemmas" in docs/internals/search.md.
#pragma once

#include "geography/directed/lemmas/position.hpp"

namespace whowins::geography::lemmas {

/// What one thread has learnt about the game. In each call, `after` describes the position after a
/// move by `arc`.
class ArcPriors {
public:
  /// Must be called whenever the set of arcs has grown.
  void resize(std::size_t arcs);

  /// Numbers that only order the moves: the least disproof number is tried first.
  ProofNumbers depth_first_numbers(ArcId arc, const LabelledPosition& after) const;
  ProofNumbers proof_numbers(ArcId arc, const LabelledPosition& after) const;

  void note_verdict(ArcId arc, Verdict after);
  /// Learns from the numbers that a search has given the position.
  void note_numbers(ArcId arc, const LabelledPosition& after, ProofNumbers numbers);

private:
  struct ArcStats {
    float wins = 0.5F;
    float tries = 1;
    float bias = 0;
  };

  float log_win_rate(ArcId arc) const;
  float log_odds(ArcId arc, const LabelledPosition& after) const;
  /// The index of the weight for a pair of arcs. In a large game, several pairs share a weight.
  std::size_t slot(ArcId arc, ArcId exhausted) const {
    return (arc * stats_.size() + exhausted) & (weights_.size() - 1);
  }

  std::vector<ArcStats> stats_;
  std::vector<float> weights_;
};

} // namespace whowins::geography::lemmas
