#include "own/search/score_search.hpp"

#include "search/repetition.hpp"

namespace whowins::own {

/// An exponential search away from the bound that is known, and then a binary search between the
/// two. A length is sought from the shortest up, where the probes are shallow.
Score ScoreSearch::next_need() const {
  const auto [lower, upper] = bounds_;
  const Score middle = lower + (upper - lower + 1) / 2;
  if (lower == upper) // The score is known, but not yet a move that gets it.
    return lower;
  if (exact_scale(root_) ==
      Scale::Lengths) // The shortest win is `upper`; the shortest loss, `lower`.
    return lower > 0 ? std::max(upper - stride_ + 1, middle) : std::min(lower + stride_, middle);
  if (lower == -unbounded)
    return upper == unbounded ? 1 : upper - stride_ + 1;
  return upper == unbounded ? lower + stride_ : middle;
}

bool ScoreSearch::advance(search::NodeBudget max_nodes) {
  const Score need = next_need();
  const std::uint64_t nodes_before = engine_.nodes();
  ProbeSearch probe(root_, {exact_scale(root_), need, misere_}, engine_);
  try {
    engine_.solve(probe, std::min(slice_, max_nodes));
  } catch (const search::Repetition&) {
    return false;
  }
  nodes_ += engine_.nodes() - nodes_before;
  new_keys_ += probe.new_keys();

  const auto [score, move] = probe.result();
  if ((score && *score >= need) || !move_) // Any move will do as a guess until one meets a need.
    move_ = move;
  if (!score) {
    slice_ *= 2;
    return engine_.stop_reason() != StopReason::Memory;
  }
  if (*score >= need)
    worth_of_move_ = bounds_.lower = *score;
  else
    bounds_.upper = *score;
  stride_ = std::min(2 * stride_, detail::largest_score / 4); // This keeps the needs in range.
  return true;
}

} // namespace whowins::own
