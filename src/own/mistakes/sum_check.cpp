#include "own/mistakes/sum_check.hpp"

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

/// A move in a sum changes one part. Returns a child in which two of them have changed, or null.
const AnyPosition* child_that_changes_two(const std::vector<Key>& parts,
                                          std::span<const AnyPosition* const> children) {
  if (parts.size() < 2)
    return nullptr;
  for (const AnyPosition* child : children) {
    std::vector<Key> changed = parts;
    for (const Key part : live_parts(*child).keys)
      if (const auto kept = std::ranges::find(changed, part); kept != changed.end())
        changed.erase(kept);
    if (changed.size() > 1)
      return child;
  }
  return nullptr;
}

/// Says how the Grundy value of the position differs from that of the sum of its parts. The text is
/// empty if they agree, or if either is out of reach.
std::string grundy_mismatch(const AnyPosition& whole, std::span<const AnyPosition::Pointer> parts,
                            BareValues& bare) {
  const std::optional<std::uint32_t> value = bare.grundy(*whole.clone());
  if (!value)
    return "";
  std::uint32_t sum = 0;
  for (const AnyPosition::Pointer& part : parts) {
    const std::optional<std::uint32_t> term = bare.grundy(*part);
    if (!term)
      return "";
    sum ^= *term;
  }
  if (sum == *value)
    return "";
  return "parts() does not add up: the position has the Grundy value " + std::to_string(*value) +
         ", and the sum of its parts has " + std::to_string(sum) + ". ";
}

} // namespace

std::optional<SumFault> check_sum(const AnyPosition& whole,
                                  std::span<const AnyPosition* const> children, bool is_brief,
                                  BareValues& bare) {
  const LiveParts live = live_parts(whole);
  // A solve makes moves only in the parts, so it is still right if the sum lists too few of them.
  if (is_brief && children.size() < live.moves)
    return std::nullopt;
  std::vector<AnyPosition::Pointer> parts;
  whole.split(parts);
  // A brief check takes only a sum with few moves, which has few positions below it.
  const std::string cause =
      children.size() <= 8 || !is_brief ? grundy_mismatch(whole, parts, bare) : "";
  const bool is_wrong = !cause.empty();
  const AnyPosition* const child =
      is_wrong || !is_brief ? child_that_changes_two(live.keys, children) : nullptr;
  const std::string two_changed =
      "A move changes more than one of the parts(), as it does where the players have different "
      "moves. The second position is the one after it.";
  if (!is_wrong)
    return child != nullptr ? std::optional(SumFault{two_changed, child->clone(), false})
                            : std::nullopt;
  if (child != nullptr)
    return SumFault{cause + two_changed, child->clone(), true};
  return SumFault{cause + "The second position is the first part, if there is one.",
                  parts.empty() ? whole.clone() : std::move(parts.front()), true};
}

} // namespace whowins::own
