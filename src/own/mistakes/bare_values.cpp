#include "own/mistakes/bare_values.hpp"

namespace whowins::own {
namespace {

constexpr std::size_t most_depth = 40;

/// A large position counts as several levels, so that the path takes a few megabytes at most.
std::size_t levels_for(const AnyPosition& position) {
  return 1 + position.position_bytes(detail::Measure::Estimate) / (std::size_t{128} << 10U);
}

} // namespace

/// One call gets at most half of what is left, so that a large position leaves some for the others.
template <class Work>
auto BareValues::within_budget(std::int64_t most_moves, Work work) {
  const std::int64_t given = std::min(most_moves, moves_left_ / 2);
  std::int64_t budget = given;
  const auto result = given > 0 ? work(budget) : std::nullopt;
  moves_left_ -= given - std::max<std::int64_t>(budget, 0);
  return result;
}

std::optional<Score> BareValues::score(const AnyPosition& position) {
  return within_budget(4000,
                       [&](std::int64_t& budget) { return score(*position.clone(), budget, 0); });
}

std::optional<const Form*> BareValues::form(const AnyPosition& position) {
  calculator();
  return within_budget(200,
                       [&](std::int64_t& budget) { return form(*position.clone(), budget, 0); });
}

Calculator& BareValues::calculator() {
  if (!forms_)
    forms_ = std::make_unique<Forms>();
  return forms_->calculator;
}

std::optional<Score> BareValues::score(AnyPosition& position, std::int64_t& budget,
                                       std::size_t depth) const {
  const Scale scale = verdict_scale(position);
  if (const Verdict known = position.verdict(); known != Verdict::Unknown)
    return final_score(scale, known);
  const std::uint32_t count = position.list_moves();
  if (count == 0)
    return final_score(scale, verdict_without_moves(misere_));
  std::optional<Score> best = -unbounded;
  const std::size_t levels = levels_for(position);
  AnyPosition::Pointer next;
  for (std::uint32_t move = 0; move < count; ++move) {
    poll_deadline(steps_per_call);
    if (--budget < 0 || depth >= most_depth)
      return std::nullopt;
    const MoveEffect effect = position.apply(move, next);
    const std::optional<Score> after = score(*next, budget, depth + levels);
    if (after && score_before(scale, effect, *after) == highest(scale))
      return highest(scale);
    best = best && after ? std::optional(std::max(*best, score_before(scale, effect, *after)))
                         : std::nullopt;
  }
  return best;
}

std::optional<const Form*> BareValues::form(AnyPosition& position, std::int64_t& budget,
                                            std::size_t depth) {
  position.set_side(Side::Left);
  scratch_.clear();
  position.encode(scratch_);
  const Key key = detail::key_of(scratch_.words());
  if (const auto known = forms_->by_encoding.find(key); known != forms_->by_encoding.end())
    return known->second;
  const std::size_t levels = levels_for(position);
  Options options;
  AnyPosition::Pointer next;
  for (const Side side : both_sides) {
    if (side == Side::Right && !position.traits().is_partisan) {
      options[side] = options[Side::Left];
      break;
    }
    position.set_side(side);
    const std::uint32_t count = position.list_moves();
    if (budget -= count; budget < 0 || depth >= most_depth)
      return std::nullopt;
    for (std::uint32_t move = 0; move < count; ++move) {
      poll_deadline(steps_per_call);
      position.play(move, next);
      const auto option = form(*next, budget, depth + levels);
      if (!option)
        return std::nullopt;
      options[side].push_back(*option);
    }
  }
  return forms_->by_encoding[key] = forms_->calculator.simplify(options);
}

} // namespace whowins::own
