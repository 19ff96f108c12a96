#include "geography/undirected/small/expand.hpp"

#include "geography/undirected/small/guide.hpp"
#include "geography/undirected/small/relabel.hpp"
#include "search/ablation.hpp"

namespace whowins::geography {

template <Width Bits>
const typename Guide<Bits>::Weights Guide<Bits>::weights =
    std::bit_cast<Weights>(std::array<float, sizeof(Weights) / sizeof(float)>{
#include "geography/undirected/small/weights.inc"
    });

namespace {

/// The prior without the guide, which is used to collect its training data. A child's disproof
/// number is the fewest flaws of any set that could be a kernel after the move, capped by its
/// number of moves.
template <Width Bits>
ProofNumbers unguided_prior(const NearKernels<Bits>& near, const SmallGraph& child) {
  unsigned flaws = 1;
  while (flaws <= near.max_flaws && near.counts(near.OddOutside, flaws).member[child.token] == 0 &&
         near.counts(near.Closing, flaws).member[child.token] == 0)
    ++flaws;
  return {1, std::clamp(child.moves().size(), 1U, flaws)};
}

template <Width Bits>
[[gnu::always_inline]] inline void expand(const SmallGraph& position,
                                          std::vector<Child>& children) {
  const NearKernels<Bits> near(position);
  if (near.verdict() == Verdict::Win)
    children.push_back({{}, ProofNumbers::lost(), near.winning_move()});
  if (near.verdict() != Verdict::Unknown)
    return;

  const SmallSet targets =
      position.moves() - (ablation::uses("won-vertices") ? near.won() : SmallSet());
  if (targets.empty())
    return;
  const Guide<Bits> guide(position, features_of(position, near));
  const auto first = std::ssize(children);
  for (const Vertex target : targets) {
    SmallGraph next = position;
    next.play(target);
    next.reduce();
    const Key key = SmallRelabelling<Bits>(next).key();
    if (std::ranges::find(children.begin() + first, children.end(), key, &Child::key) ==
        children.end())
      children.push_back(
          {key, ablation::uses("guide") ? guide.after(target) : unguided_prior(near, next),
           target});
  }
}

} // namespace

void expand_small(const SmallGraph& position, std::vector<Child>& children, Width max_width) {
  run_widest([&]<Width Bits>() { expand<Bits>(position, children); }, max_width);
}

} // namespace whowins::geography
