#include "geography/directed/lemmas/label_lemmas.hpp"

#include <cassert>

namespace whowins::geography::lemmas {

// A label rests only on earlier ones, so the recursion is no deeper than there are vertices.
Lemma LabelLemmas::of(Vertex vertex) {
  const auto [verdict, winning_arc, serial] = position_.label(vertex);
  assert(verdict != Verdict::Unknown);
  Derived& own = derived_[vertex];
  if (own.serial != serial) {
    const Vertex target = position_.target(winning_arc);
    if (verdict == Verdict::Win && position_.label(target).verdict == Verdict::Win) {
      const Lemma after_loop = loss(target, winning_arc);
      own.bounds.assign(after_loop.bounds.begin(), after_loop.bounds.end());
    }
    const Lemma lemma = verdict == Verdict::Lose ? loss(vertex, most_arcs)
                        : position_.label(target).verdict == Verdict::Lose
                            ? rule_.won_by(winning_arc, of(target))
                            : rule_.won_by(winning_arc, {{}, own.bounds});
    assert(lemma.holds_at(position_.counts()));
    own.bounds.assign(lemma.bounds.begin(), lemma.bounds.end());
    own.serial = serial;
  }
  return {{verdict == Verdict::Win}, own.bounds};
}

/// The vertex has no open move, once the last copy of `used_up` is gone.
Lemma LabelLemmas::loss(Vertex vertex, ArcId used_up) {
  const auto is_left = [&](ArcId arc) { return position_.counts()[arc] > 0 && arc != used_up; };
  for (const ArcId arc : position_.moves(vertex))
    if (is_left(arc))
      of(position_.target(arc)); // Now, since it may need the rule.
  rule_.begin_loss();
  for (const ArcId arc : position_.moves(vertex))
    is_left(arc) ? rule_.refuted_by(arc, of(position_.target(arc))) : rule_.exhausted(arc);
  return rule_.result();
}

} // namespace whowins::geography::lemmas
