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
    // A winning arc whose target is labelled as won is a loop: the target is lost only once the arc
    // has been played. That loss has no label, so it is derived here.
    if (verdict == Verdict::Win && position_.label(target).verdict == Verdict::Win) {
      const Lemma after_loop = loss(target, winning_arc);
      own.ranges.assign(after_loop.ranges.begin(), after_loop.ranges.end());
    }
    const Lemma lemma = verdict == Verdict::Lose ? loss(vertex, max_arcs)
                        : position_.label(target).verdict == Verdict::Lose
                            ? deriver_.won_by(winning_arc, of(target))
                            : deriver_.won_by(winning_arc, {{}, own.ranges});
    assert(lemma.holds_at(position_.counts()));
    own.ranges.assign(lemma.ranges.begin(), lemma.ranges.end());
    own.serial = serial;
  }
  return {{verdict == Verdict::Win}, own.ranges};
}

/// Derives the loss of a vertex that has no open move once the last copy of `used_up` is gone.
/// `max_arcs` stands for no arc.
Lemma LabelLemmas::loss(Vertex vertex, ArcId used_up) {
  const auto is_left = [&](ArcId arc) { return position_.counts()[arc] > 0 && arc != used_up; };
  for (const ArcId arc : position_.moves(vertex))
    if (is_left(arc))
      // Derive the premises first, since that may use the deriver too.
      of(position_.target(arc));
  deriver_.begin_loss();
  for (const ArcId arc : position_.moves(vertex))
    is_left(arc) ? deriver_.refuted_by(arc, of(position_.target(arc))) : deriver_.exhausted(arc);
  return deriver_.result();
}

} // namespace whowins::geography::lemmas
