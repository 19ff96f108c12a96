// One thread's use of the table of sums. "Partisan games" in docs/internals/theory.md proves the
// rules by which an entry settles a node.
#pragma once

#include "own/partisan/partisan_cache.hpp"

namespace whowins::own {

/// A part whose form is not known, or is too large to add to others.
struct LargePart {
  static constexpr std::uint32_t uncounted = UINT32_MAX;

  Key key;
  AnyPosition* position;
  BySide<std::uint32_t> move_counts{uncounted, uncounted};
};

/// The game P - T, where P is the sum of some large parts, and T is the target. The parts are a
/// range of a stack that the search keeps.
struct SumNode {
  Key key; ///< Of P alone.
  const Form* target;
  std::uint32_t first_part;
  std::uint32_t end_part;
};

class SumTable {
public:
  /// A sum of two forms can be as large as their product, so beyond this they are kept apart.
  static constexpr std::uint64_t most_folded_size = 3600;

  SumTable(PartisanCache& cache, std::size_t thread)
      : cache_(cache), calculator_(cache.calculator(thread)) {}

  SumBounds find(Key key) const { return cache_.table.view().find(key); }
  void prefetch(Key key) const { cache_.table.view().prefetch(key); }
  template <class Change>
  void update(Key key, Change change) {
    new_keys_ += cache_.table.view().update(key, change) ? 1 : 0;
  }
  /// Tells the table how many keys are new. Doing that for each would make threads wait.
  void report_new_keys() { cache_.table.count_keys(std::exchange(new_keys_, 0)); }

  void store(const SumNode& node, Side side, bool is_won, std::uint64_t nodes) {
    update(node.key, [&](SumBounds& bounds) {
      if (bounds.exact() == 0)
        (is_won ? bounds.won : bounds.lost)[side] = node.target->id;
      bounds.work = std::max(bounds.work, detail::log_of_work(nodes));
    });
  }

  /// Whether the side that moves first wins P - target, if the bounds on P say.
  std::optional<bool> wins(const SumBounds& bounds, const Form* target, Side side) {
    const auto form = [this](Form::Id id) { return cache_.forms.at(id); };
    if (const Form::Id lost = bounds.lost[side];
        lost != 0 && calculator_.is_as_good(side, target, form(lost)))
      return false;
    if (bounds.exact() != 0)
      return true;
    if (const Form::Id won = bounds.won[side];
        won != 0 && calculator_.is_as_good(side, form(won), target))
      return true;
    if (const Form::Id held = bounds.lost[opponent(side)];
        held != 0 && !calculator_.is_as_good(side, target, form(held)))
      return true;
    return std::nullopt;
  }

  /// Folds the parts whose forms are known into the target, and sets the key. Returns what `wins`
  /// does. One part always stays, since comparing its form costs less than subtracting it.
  std::optional<bool> settle(SumNode& node, std::span<LargePart> stack, Side side) {
    SumBounds bounds;
    std::uint32_t kept = node.first_part;
    for (std::uint32_t index = kept; index < node.end_part; ++index) {
      const SumBounds known = find(stack[index].key);
      const bool is_only = kept == node.first_part && index + 1 == node.end_part;
      if (known.exact() != 0 && !is_only && fold(node, cache_.forms.at(known.exact())))
        continue;
      bounds = known;
      stack[kept++] = stack[index];
    }
    node.end_part = kept;
    const std::span parts = stack.subspan(node.first_part, kept - node.first_part);
    if (parts.empty())
      return !calculator_.is_as_good(side, node.target, cache_.forms.zero());
    if (parts.size() == 1)
      node.key = parts.front().key;
    else
      bounds = find(node.key = key_of(parts));
    return wins(bounds, node.target, side);
  }

private:
  /// Subtracts the form from the node's target, unless the result could be too large.
  bool fold(SumNode& node, const Form* form) try {
    constexpr std::uint64_t most_if_crowded = 64;
    const std::uint64_t most = cache_.forms.is_crowded() ? most_if_crowded : most_folded_size;
    if (std::uint64_t{node.target->size} * form->size > most && !form->is_number())
      return false;
    node.target = calculator_.sum(node.target, calculator_.negative(form));
    return true;
  } catch (const FormOverflow&) {
    return false;
  }

  /// The keys are sorted and hashed. Merely adding them could make two different sums collide.
  Key key_of(std::span<const LargePart> parts) {
    keys_.clear();
    for (const LargePart& part : parts)
      keys_.push_back({part.key.low, part.key.high});
    std::ranges::sort(keys_);
    return hash(std::as_bytes(std::span(keys_)), 1);
  }

  PartisanCache& cache_;
  Calculator& calculator_;
  std::uint64_t new_keys_ = 0;
  std::vector<std::array<std::uint64_t, 2>> keys_;
};

} // namespace whowins::own
