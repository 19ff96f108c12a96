#include "geography/directed/lemmas/priors.hpp"

#include "geography/logarithm.hpp"

namespace whowins::geography::lemmas {
namespace {

/// The log odds that stand for a verdict.
constexpr float certain = 8;

float log_moves(const LabelledPosition& position) {
  return rough_log2(static_cast<float>(position.open_moves(position.token())));
}

} // namespace

void ArcPriors::resize(std::size_t arcs) {
  constexpr std::size_t max_weights = 1U << 18U;
  if (arcs == stats_.size())
    return;
  stats_.resize(arcs);
  weights_.assign(static_cast<std::size_t>(std::min<std::uint64_t>(
                      std::bit_ceil(std::uint64_t{arcs} * arcs), max_weights)),
                  0);
}

/// The logarithm of the arc's win rate, shifted to be 0 at a rate of one half.
float ArcPriors::log_win_rate(ArcId arc) const {
  return rough_log2(2 * stats_[arc].wins / stats_[arc].tries);
}

/// The log odds that the player to move in `after` wins, as a linear function of the arcs that play
/// has exhausted.
float ArcPriors::log_odds(ArcId arc, const LabelledPosition& after) const {
  float sum = stats_[arc].bias;
  for (const ArcId exhausted : after.exhausted())
    sum += weights_[slot(arc, exhausted)];
  return sum;
}

// A move that leaves fewer replies is likelier to win, and cheaper to prove.
ProofNumbers ArcPriors::depth_first_numbers(ArcId arc, const LabelledPosition& after) const {
  return estimate(0, 10 + (3 * log_moves(after) - log_win_rate(arc)) / 4);
}

ProofNumbers ArcPriors::proof_numbers(ArcId arc, const LabelledPosition& after) const {
  const float log_size = 4 + 2 * rough_log2(after.share_left());
  const float odds = std::clamp(log_odds(arc, after), -certain, certain);
  return estimate(log_size, log_size + 2 * log_moves(after) - log_win_rate(arc) + 0.8F * odds);
}

void ArcPriors::note_verdict(ArcId arc, Verdict after) {
  // The decay keeps the sums small enough that adding 1 still changes a float.
  constexpr float decay = 1 - 0x1p-12F;
  ArcStats& stats = stats_[arc];
  stats.wins = std::max(stats.wins * decay, 0.5F) + (after == Verdict::Lose ? 1.0F : 0.0F);
  stats.tries = stats.tries * decay + 1;
}

// Least mean squares. The arcs are distinct and share one step, so the prediction moves by less
// than its error, and the weights cannot diverge.
void ArcPriors::note_numbers(ArcId arc, const LabelledPosition& after, ProofNumbers numbers) {
  const float found = rough_log2(static_cast<float>(numbers.disproof)) -
                      rough_log2(static_cast<float>(numbers.proof));
  const float error = std::clamp(found, -certain, certain) - log_odds(arc, after);
  stats_[arc].bias += 0.02F * error;
  const float step = 0.4F * error / static_cast<float>(after.exhausted().size() + 4);
  for (const ArcId exhausted : after.exhausted())
    weights_[slot(arc, exhausted)] += step;
}

} // namespace whowins::geography::lemmas
