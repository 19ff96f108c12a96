#pragma once

#include "geography/directed/lemmas/position.hpp"

namespace whowins::geography::lemmas {

/// The lemmas behind a position's labels. Most labels are never a premise, so each lemma is derived
/// when it is first asked for, and is kept until its label is undone.
class LabelLemmas {
public:
  explicit LabelLemmas(const LabelledPosition& position)
      : position_(position), deriver_(position.counts().size()),
        derived_(position.arc_set().vertices().size()) {}

  /// Returns the lemma of a vertex, which must have a label.
  Lemma of(Vertex vertex);

private:
  struct Derived {
    std::uint64_t serial = 0;
    std::vector<CountRange> ranges;
  };

  Lemma loss(Vertex vertex, ArcId used_up);

  const LabelledPosition& position_;
  LemmaDeriver deriver_;
  std::vector<Derived> derived_;
};

} // namespace whowins::geography::lemmas
