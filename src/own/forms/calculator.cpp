#include "own/forms/calculator.hpp"

#include "own/forms/number_up_star.hpp"

#include <cmath>

namespace whowins::own {
namespace {

constexpr std::size_t most_kept_comparisons = 1U << 14U;

std::uint64_t pair_of(const Form* a, const Form* b) {
  return std::uint64_t{a->id} << 32U | b->id;
}

/// The least nimber that occurs in no position of the form, even with a multiple of up added.
std::int64_t remote_star(const Form* form) {
  return (form->max_nimber | 1) + 1;
}

} // namespace

/// Empty lists of options, for one level of a recursion.
class Calculator::Scratch {
public:
  explicit Scratch(Calculator& owner) : depth_(owner.depth_), options(next(owner)) {
    ++depth_;
    for (FormList& list : options)
      list.clear();
  }
  ~Scratch() { --depth_; }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

private:
  static Options& next(Calculator& owner) {
    poll_deadline(16);
    if (owner.depth_ >
        std::size_t{3} * max_form_depth) // Only a large multiple of up leads this deep.
      refuse_depth();
    return owner.depth_ < owner.scratch_.size() ? owner.scratch_[owner.depth_]
                                                : owner.scratch_.emplace_back();
  }

  std::size_t& depth_;

public:
  Options& options;
};

void Calculator::set_most_bytes(std::size_t most_bytes) {
  comparisons_.set_most_bytes(most_bytes / 2);
  sums_.set_most_bytes(most_bytes / 2);
}

// a <= b unless Left has a good move in a, or Right has one in b.
bool Calculator::compare_closely(const Form* a, const Form* b) {
  if (a->atom != nullptr && b->atom != nullptr)
    return own::is_at_most(*a->atom, *b->atom);
  a = without_remote_star(a, b);
  b = without_remote_star(b, a);
  return comparisons_.get(pair_of(a, b), [&] {
    poll_deadline(8);
    return std::ranges::none_of(store_.options(a, Side::Left),
                                [&](const Form* left) { return is_at_most(b, left); }) &&
           std::ranges::none_of(store_.options(b, Side::Right),
                                [&](const Form* right) { return is_at_most(right, a); });
  });
}

/// All nimbers that do not occur in `rival` compare alike with it, so the least stands for them.
const Form* Calculator::without_remote_star(const Form* form, const Form* rival) {
  if (form->max_nimber <= remote_star(rival) || form->atom == nullptr) [[likely]]
    return form;
  return store_.intern({form->atom->number, form->atom->ups, remote_star(rival)});
}

template <class Transform>
Options& Calculator::transformed(const Form* form, FormStore& from, Scratch& scratch,
                                 Transform transform) {
  for (const Side side : both_sides)
    for (const Form* option : from.options(form, side))
      scratch.options[side].push_back(transform(option));
  return scratch.options;
}

const Form* Calculator::negative(const Form* form) {
  const Form* known = form->negative.load(std::memory_order_acquire);
  if (known != nullptr)
    return known;
  if (form->atom != nullptr) {
    known = store_.intern(-*form->atom);
  } else {
    Scratch scratch(*this);
    Options& options =
        transformed(form, store_, scratch, [this](const Form* each) { return negative(each); });
    options[Side::Left].swap(options[Side::Right]);
    known = store_.intern(options);
  }
  form->negative.store(known, std::memory_order_release);
  known->negative.store(form, std::memory_order_release);
  return known;
}

const Form* Calculator::import(const Form* form, FormStore& from) {
  Memo<const Form*> copies(SIZE_MAX);
  const auto copy = [&](const auto& self, const Form* original) -> const Form* {
    if (original->atom != nullptr)
      return store_.intern(*original->atom);
    return copies.get(original->id, [&] {
      Scratch scratch(*this);
      return store_.intern(
          transformed(original, from, scratch, [&](const Form* each) { return self(self, each); }));
    });
  };
  return copy(copy, form);
}

const Form* Calculator::sum(const Form* a, const Form* b) {
  if (a == store_.zero() || b == store_.zero())
    return a == store_.zero() ? b : a;
  if (a->id > b->id)
    std::swap(a, b);
  return sums_.get(pair_of(a, b), [&] {
    if (a->atom != nullptr)
      std::swap(a, b);
    if (a->atom != nullptr)
      return store_.intern(*a->atom + *b->atom);
    if (b->is_number())
      return translate(a, b);
    if (b->atom == nullptr || b->atom->number == 0)
      return add_options(a, b);
    return sum(sum(a, store_.intern({0, b->atom->ups, b->atom->nimber})),
               store_.intern({b->atom->number}));
  });
}

/// By the number translation theorem, adding a number to each option keeps a form canonical.
const Form* Calculator::translate(const Form* form, const Form* number) {
  Scratch scratch(*this);
  return store_.intern(
      transformed(form, store_, scratch, [&](const Form* each) { return sum(each, number); }));
}

/// The sum by its definition: a move is made in one term or in the other.
const Form* Calculator::add_options(const Form* a, const Form* b) {
  Scratch scratch(*this);
  Options& options =
      transformed(a, store_, scratch, [&](const Form* each) { return sum(each, b); });
  for (const Side side : both_sides)
    if (b->atom == nullptr || !has_urgent_move(a, side))
      for (const Form* option : store_.options(b, side))
        options[side].push_back(sum(a, option));
  return simplify(options);
}

/// Whether the stops show that `side` has a move in the form which is better than any move in any
/// infinitesimal. The options of a large nimber then need not be listed.
bool Calculator::has_urgent_move(const Form* form, Side side) {
  const auto has_better_stop = [side](const Form* a, const Form* b) {
    return std::ranges::any_of(both_sides, [&](Side first) {
      return sign_of(side) * a->stops[first] > sign_of(side) * b->stops[first];
    });
  };
  const std::span options = store_.options(form, side);
  return std::ranges::any_of(options, [&](const Form* option) {
    const auto is_worse = [&](const Form* other) {
      return other == option || has_better_stop(option, other);
    };
    const auto keeps_a_gain = [&](const Form* reply) { return has_better_stop(reply, form); };
    return has_better_stop(option, form) && std::ranges::all_of(options, is_worse) &&
           (option->atom != nullptr ||
            std::ranges::all_of(store_.options(option, opponent(side)), keeps_a_gain));
  });
}

const Form* Calculator::simplify(Options& options) {
  do {
    for (const Side side : both_sides)
      remove_dominated(options[side], side);
    if (const std::optional<NumberUpStar> atom = recognise(options))
      return store_.intern(*atom);
  } while (bypass_reversible(options));
  return store_.intern(options);
}

void Calculator::remove_dominated(FormList& options, Side side) {
  auto kept = options.begin(); // No option before this one dominates another of those.
  for (const Form* const option : options) {
    poll_deadline(kept - options.begin());
    if (std::any_of(options.begin(), kept,
                    [&](const Form* other) { return is_as_good(side, other, option); }))
      continue;
    kept = std::remove_if(options.begin(), kept,
                          [&](const Form* other) { return is_as_good(side, option, other); });
    *kept++ = option;
  }
  options.erase(kept, options.end());
}

/// A move is reversible if the opponent has a reply that is as good for them as the game was. It
/// can be replaced by the moves that follow that reply. Returns whether any move was.
bool Calculator::bypass_reversible(Options& options) {
  // Most comparisons are with candidates, which never come back. Forgetting them keeps the memo in
  // the processor's cache, and is cheap here, since no comparison is under way.
  if (++last_candidate_ == UINT32_MAX || comparisons_.size() > most_kept_comparisons) {
    last_candidate_ = first_candidate;
    comparisons_.clear(4 * most_kept_comparisons);
  }
  Scratch scratch(*this);
  FormList& all = scratch.options[Side::Left];
  Form game{.id = last_candidate_};
  for (const Side side : both_sides) {
    all.insert(all.end(), options[side].begin(), options[side].end());
    game.option_counts[side] = static_cast<std::uint32_t>(options[side].size());
    game.stops[side] = best_stop(options[side], side);
  }
  game.options = all.data();
  for (const Form* option : all)
    game.max_nimber = std::max(game.max_nimber, option->max_nimber + 1);
  // The game is then a number that its options do not show, and no comparison with NaN is true.
  if (game.stops[Side::Left] < game.stops[Side::Right])
    game.stops.fill(std::nan(""));

  bool is_changed = false;
  for (const Side side : both_sides) {
    FormList& list = options[side];
    for (std::size_t index = 0; index < list.size();) {
      // A reply in an atom does not improve its number, so a large one may need no listing.
      const Form* const option = list[index];
      const bool is_ahead =
          option->atom != nullptr &&
          sign_of(side) * option->stops[side] > sign_of(side) * game.stops[opponent(side)];
      const std::span replies =
          is_ahead ? std::span<const Form* const>() : store_.options(option, opponent(side));
      const auto reversal = std::ranges::find_if(
          replies, [&](const Form* reply) { return is_as_good(side, &game, reply); });
      if (reversal == replies.end()) {
        ++index;
        continue;
      }
      list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
      for (const Form* next : store_.options(*reversal, side))
        if (std::ranges::find(list, next) == list.end())
          list.push_back(next);
      is_changed = true;
    }
  }
  return is_changed;
}

} // namespace whowins::own
