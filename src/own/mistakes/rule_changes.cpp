#include "own/mistakes/rule_changes.hpp"

namespace whowins::own {
namespace {

constexpr std::int64_t most_moves = 256;
constexpr std::uint32_t most_children = 4;
constexpr std::size_t most_bytes = std::size_t{256} << 10U;

} // namespace

void RuleChangeDetector::check(const AnyPosition& root) {
  std::int64_t moves_left = most_moves;
  compare(root, moves_left);
  if (moves_left > 0 && root.verdict() == Verdict::Unknown) {
    const AnyPosition::Pointer parent = root.clone();
    const std::uint32_t children = std::min(parent->list_moves(), most_children);
    AnyPosition::Pointer child;
    for (std::uint32_t move = 0; move < children && moves_left > 0; ++move) {
      parent->play(move, child);
      compare(*child, moves_left);
    }
  }
  if (have_changed_)
    throw MistakeInRules("whowins: the rules have changed since an earlier question, so what this "
                         "Solver has learnt no longer holds. Make a new Solver for new rules.");
}

// Two positions with one key may differ in their options and still be equivalent. So a difference
// counts only if the very position that was sampled no longer gives what it gave.
void RuleChangeDetector::compare(const AnyPosition& position, std::int64_t& moves_left) {
  const std::optional<Key> options = options_of(position, moves_left);
  if (!options)
    return;
  const Key key = position.key(scratch_);
  if (const auto known = samples_.find(key); known != samples_.end()) {
    const auto& [sampled, sampled_options] = known->second;
    std::int64_t unlimited = INT64_MAX;
    have_changed_ = have_changed_ || (options != sampled_options &&
                                      options_of(*sampled, unlimited) != sampled_options);
    return;
  }
  const std::size_t bytes = 100 + position.position_bytes(detail::Measure::Estimate);
  if (bytes_ += bytes; bytes_ > most_bytes) {
    samples_.clear();
    bytes_ = bytes;
  }
  samples_.emplace(key, Sample{position.clone(), *options});
}

/// A digest of the position's verdict, or else of what its moves do. Empty if it has too many
/// moves.
std::optional<Key> RuleChangeDetector::options_of(const AnyPosition& position,
                                                  std::int64_t& moves_left) {
  if (const Verdict known = position.verdict(); known != Verdict::Unknown)
    return Key{static_cast<std::uint64_t>(known)};
  const AnyPosition::Pointer copy = position.clone();
  if (moves_left -= copy->count_replies(); moves_left < 0)
    return std::nullopt;
  Key digest;
  AnyPosition::Pointer next;
  for (std::uint32_t move = 0, count = copy->list_moves(); move < count; ++move) {
    poll_deadline(steps_per_call);
    const auto [gain, keeps_turn] = copy->apply(move, next);
    const Key key = next->key(scratch_);
    digest += detail::key_of(
        std::array<std::uint64_t, 5>{key.low, key.high, static_cast<std::uint64_t>(next->verdict()),
                                     static_cast<std::uint64_t>(gain), keeps_turn ? 1U : 0U});
  }
  return digest;
}

} // namespace whowins::own
