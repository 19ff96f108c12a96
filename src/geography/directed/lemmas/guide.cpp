#include "geography/directed/lemmas/guide.hpp"

#include "geography/logarithm.hpp"

namespace whowins::geography::lemmas {
namespace {

/// The log odds that stand for a verdict.
constexpr float certain = 8;

float log_moves(const Position& position) {
  return rough_log2(static_cast<float>(position.open_moves(position.token())));
}

} // namespace

void Guide::cover(std::size_t arcs) {
  constexpr std::size_t most_weights = 1U << 18U;
  if (arcs == records_.size())
    return;
  records_.resize(arcs);
  weights_.assign(static_cast<std::size_t>(std::min<std::uint64_t>(
                      std::bit_ceil(std::uint64_t{arcs} * arcs), most_weights)),
                  0);
}

float Guide::log_success(ArcId arc) const {
  return rough_log2(2 * records_[arc].wins / records_[arc].tries);
}

/// That the player to move wins: a linear function of the arcs that play has exhausted.
float Guide::log_odds(ArcId arc, const Position& after) const {
  float sum = records_[arc].bias;
  for (const ArcId exhausted : after.exhausted())
    sum += weights_[slot(arc, exhausted)];
  return sum;
}

// A move is the likelier to win, and the cheaper to prove, the fewer replies it leaves.
ProofNumbers Guide::depth_first_numbers(ArcId arc, const Position& after) const {
  return estimate(0, 10 + (3 * log_moves(after) - log_success(arc)) / 4);
}

ProofNumbers Guide::proof_numbers(ArcId arc, const Position& after) const {
  const float log_size = 4 + 2 * rough_log2(after.share_left());
  const float odds = std::clamp(log_odds(arc, after), -certain, certain);
  return estimate(log_size, log_size + 2 * log_moves(after) - log_success(arc) + 0.8F * odds);
}

void Guide::note_verdict(ArcId arc, Verdict after) {
  constexpr float decay = 1 - 0x1p-12F; // Keeps the sums far below where a float ignores a 1.
  Record& record = records_[arc];
  record.wins = std::max(record.wins * decay, 0.5F) + (after == Verdict::Lose ? 1.0F : 0.0F);
  record.tries = record.tries * decay + 1;
}

// Least mean squares. The arcs are distinct and share one step, so the prediction moves by less
// than its error, and the weights cannot diverge.
void Guide::note_numbers(ArcId arc, const Position& after, ProofNumbers numbers) {
  const float found = rough_log2(static_cast<float>(numbers.disproof)) -
                      rough_log2(static_cast<float>(numbers.proof));
  const float error = std::clamp(found, -certain, certain) - log_odds(arc, after);
  records_[arc].bias += 0.02F * error;
  const float step = 0.4F * error / static_cast<float>(after.exhausted().size() + 4);
  for (const ArcId exhausted : after.exhausted())
    weights_[slot(arc, exhausted)] += step;
}

} // namespace whowins::geography::lemmas
