#pragma once

#include "geography/directed/lemmas/position.hpp"

namespace whowins::geography::lemmas {

/// The lemmas behind a position's labels. Most labels are never a premise, so each lemma is derived
/// when it is first asked for, and is kept until its label is undone.
class LabelLemmas {
public:
  explicit LabelLemmas(const Position& position)
      : position_(position), rule_(position.counts().size()),
        derived_(position.arc_set().vertices().size()) {}

  /// Needs a vertex with a label.
  Lemma of(Vertex vertex);

private:
  struct Derived {
    std::uint64_t serial = 0;
    std::vector<Bound> bounds;
  };

  Lemma loss(Vertex vertex, ArcId used_up);

  const Position& position_;
  Rule rule_;
  std::vector<Derived> derived_;
};

} // namespace whowins::geography::lemmas
