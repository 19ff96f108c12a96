#include "own/mistakes/bare_values.hpp"

namespace whowins::own {
namespace {

constexpr std::size_t deepest_bare = 40;

/// A large position counts as several levels, so that the path takes a few megabytes at most.
std::size_t levels_for(const AnyPosition& position) {
  return 1 + position.position_bytes(detail::Measure::Estimate) / (std::size_t{128} << 10U);
}

} // namespace

std::optional<Score> bare_score(AnyPosition& position, bool misere, std::int64_t& budget,
                                std::size_t depth) {
  const Scale scale = own_scale(position);
  if (const Verdict known = position.verdict(); known != Verdict::Unknown)
    return final_score(scale, known);
  const std::uint32_t count = position.list_moves();
  if (count == 0)
    return final_score(scale, misere ? Verdict::Win : Verdict::Lose);
  std::optional<Score> best = -detail::unbounded;
  const std::size_t levels = levels_for(position);
  AnyPosition::Pointer next;
  for (std::uint32_t move = 0; move < count; ++move) {
    poll_deadline(steps_per_call);
    if (--budget < 0 || depth >= deepest_bare)
      return std::nullopt;
    const detail::Step step = position.step(move, next);
    const std::optional<Score> after = bare_score(*next, misere, budget, depth + levels);
    if (after && score_before(scale, step, *after) == highest(scale))
      return highest(scale);
    best = best && after ? std::optional(std::max(*best, score_before(scale, step, *after)))
                         : std::nullopt;
  }
  return best;
}

std::optional<std::uint32_t> BareGrundy::of(AnyPosition& position, std::int64_t& budget,
                                            std::size_t depth) {
  scratch_.clear();
  position.encode(scratch_);
  const Key key = detail::key_of(scratch_.words());
  if (const auto known = known_.find(key); known != known_.end())
    return known->second;
  const std::uint32_t count = position.list_moves();
  if (budget -= count; budget < 0 || depth >= deepest_bare)
    return std::nullopt;
  std::vector<bool> reached(count + 1);
  const std::size_t levels = levels_for(position);
  AnyPosition::Pointer next;
  for (std::uint32_t move = 0; move < count; ++move) {
    poll_deadline(steps_per_call);
    position.play(move, next);
    const auto value = of(*next, budget, depth + levels);
    if (!value)
      return std::nullopt;
    if (*value < count)
      reached[*value] = true;
  }
  return known_[key] = static_cast<std::uint32_t>(std::ranges::find(std::as_const(reached), false) -
                                                  reached.cbegin());
}

} // namespace whowins::own
