#pragma once

#include "own/forms/form_store.hpp"
#include "own/forms/memo.hpp"

#include <deque>

namespace whowins::own {

/// Compares, adds and simplifies the forms of one store, and remembers its results. Each thread
/// needs its own. Any call may throw `FormOverflow`, `OutOfMemory` or `Interrupted`, after which
/// the calculator and the store are still sound.
class Calculator {
public:
  Calculator(FormStore& store, std::size_t most_bytes)
      : store_(store), comparisons_(most_bytes / 2), sums_(most_bytes / 2) {}

  FormStore& store() const { return store_; }
  void set_most_bytes(std::size_t most_bytes);

  bool is_at_most(const Form* a, const Form* b) {
    if (a == b || a->stops[Side::Left] < b->stops[Side::Right])
      return true;
    if (a->stops[Side::Left] > b->stops[Side::Left] ||
        a->stops[Side::Right] > b->stops[Side::Right])
      return false;
    return compare_closely(a, b);
  }
  /// Whether `side` likes `a` at least as much as `b`, in every sum.
  bool is_as_good(Side side, const Form* a, const Form* b) {
    return side == Side::Left ? is_at_most(b, a) : is_at_most(a, b);
  }

  const Form* negative(const Form* form);
  const Form* sum(const Form* a, const Form* b);
  /// The canonical form of the game with these options, which it changes.
  const Form* simplify(Options& options);
  /// The same game in this calculator's store, of a form that belongs to another.
  const Form* import(const Form* form, FormStore& from);

private:
  class Scratch;

  bool compare_closely(const Form* a, const Form* b);
  const Form* without_remote_star(const Form* form, const Form* rival);
  const Form* translate(const Form* form, const Form* number);
  const Form* add_options(const Form* a, const Form* b);
  bool has_urgent_move(const Form* form, Side side);
  void remove_dominated(FormList& options, Side side);
  bool bypass_reversible(Options& options);
  template <class Transform>
  Options& transformed(const Form* form, FormStore& from, Scratch& scratch, Transform transform);

  FormStore& store_;
  Memo<bool> comparisons_;
  Memo<const Form*> sums_;
  std::deque<Options> scratch_; ///< One for each level of the recursion, to spare allocations.
  std::size_t depth_ = 0;
  /// A game that is being simplified gets an id above the store's, so that the memo can hold it.
  static constexpr Form::Id first_candidate = Form::Id{1} << FormStore::id_bits;
  Form::Id last_candidate_ = first_candidate;
};

} // namespace whowins::own
