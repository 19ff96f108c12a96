#include "own/mistakes/sum_check.hpp"

#include "own/forms/notation.hpp"

namespace whowins::own {
namespace {

/// The parts of a position that still have a move.
struct LiveParts {
  std::vector<Key> keys;
  std::uint64_t moves = 0; ///< Of all of them together.
};

LiveParts live_parts(const AnyPosition& whole) {
  std::vector<AnyPosition::Pointer> parts;
  whole.split(parts);
  LiveParts live;
  for (Encoder scratch{detail::Packed{}}; const auto& part : parts)
    if (const std::uint32_t moves = part->count_replies(); moves > 0) {
      live.keys.push_back(part->key(scratch));
      live.moves += moves;
    }
  return live;
}

/// Returns a child in which two of the parts have changed, or null. That is no fault in itself,
/// since a part may be replaced by any game of the same value, but it often explains one.
AnyPosition::Pointer child_that_changes_two(const AnyPosition& whole) {
  const std::vector<Key> parts = live_parts(whole).keys;
  const AnyPosition::Pointer copy = whole.clone();
  const std::uint32_t count = parts.size() < 2 ? 0 : copy->list_moves();
  for (std::uint32_t move = 0; move < count; ++move) {
    AnyPosition::Pointer child;
    copy->apply(move, child);
    std::vector<Key> changed = parts;
    for (const Key part : live_parts(*child).keys)
      if (const auto kept = std::ranges::find(changed, part); kept != changed.end())
        changed.erase(kept);
    if (changed.size() > 1)
      return child;
  }
  return nullptr;
}

/// Says how the value of the position differs from that of the sum of its parts. The text is empty
/// if they agree, or if either is out of reach.
std::string value_mismatch(const AnyPosition& whole, std::span<const AnyPosition::Pointer> parts,
                           BareValues& bare) {
  const std::optional<const Form*> value = bare.form(whole);
  if (!value)
    return "";
  Calculator& calculator = bare.calculator();
  const Form* sum = calculator.store().zero();
  for (const AnyPosition::Pointer& part : parts) {
    const std::optional<const Form*> term = bare.form(*part);
    if (!term)
      return "";
    sum = calculator.sum(sum, *term);
  }
  if (sum == *value)
    return "";
  const bool is_partisan = whole.traits().is_partisan;
  const auto named = [&](const Form* form) {
    return is_partisan ? write_notation(form, calculator) : std::to_string(form->atom->nimber);
  };
  return std::string("parts() does not add up: the position has the ") +
         (is_partisan ? "value " : "Grundy value ") + named(*value) +
         ", and the sum of its parts has " + named(sum) + ". ";
}

} // namespace

std::optional<SumFault> check_sum(const AnyPosition& whole, bool is_brief, BareValues& bare) {
  const std::uint32_t moves = whole.clone()->count_replies();
  // A brief check takes only a sum with few moves, which has few positions below it.
  if (is_brief && moves > 8)
    return std::nullopt;
  const bool is_partisan = whole.traits().is_partisan;
  // An impartial game is solved by moves in its parts, so the sum may list too few of them.
  if (is_brief && !is_partisan && moves < live_parts(whole).moves)
    return std::nullopt;
  std::vector<AnyPosition::Pointer> parts;
  whole.split(parts);
  const std::string cause = value_mismatch(whole, parts, bare);
  if (cause.empty())
    return std::nullopt;
  if (AnyPosition::Pointer child = is_partisan ? nullptr : child_that_changes_two(whole))
    return SumFault{cause + "A move changes more than one of the parts(), as it does where the "
                            "players have different moves; such a game needs moves(side). The "
                            "second position is the one after it.",
                    std::move(child)};
  return SumFault{cause + "The second position is the first part, if there is one.",
                  parts.empty() ? whole.clone() : std::move(parts.front())};
}

} // namespace whowins::own
