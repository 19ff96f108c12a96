// Notices if a game's rules have changed between two questions, as they do when a function reads a
// variable from outside. It calls the rules again on a few positions, and compares with the cache.
#include "apps/python/python_position.hpp"

namespace whowins::python {

void PythonPosition::audit_kept_answers() const {
  for (const Number number : store_.choose_for_audit(number_)) {
    PythonPosition known(store_, number);
    std::string difference = "give a different answer";
    try {
      if (known.cache_agrees_with_rules())
        continue;
    } catch (const py::error_already_set& error) {
      if (!error.matches(PyExc_Exception))
        throw;
      difference = "raise " + std::string(py::repr(error.value()));
    }
    throw RulesChanged("whowins: the rules have changed since an earlier question: for " +
                       known.show() + " they now " + difference +
                       ". Not every change can be noticed, so make a new Solver for new rules, "
                       "or put the parameter into the position.");
  }
}

bool PythonPosition::cache_agrees_with_rules() {
  const PositionStore::Facts cached = facts();
  if (store_.ask_verdict(cached.game) != cached.verdict)
    return false;
  if (cached.verdict != Verdict::Unknown || cached.move_count == PositionStore::unknown)
    return true;
  // `fresh` holds its own object, so it calls the rules, whereas `this` answers from the cache.
  PythonPosition fresh(store_, py::reinterpret_borrow<py::object>(cached.game));
  fresh.set_side(side());
  if (fresh.list_moves() != cached.move_count)
    return false;

  const auto is_cached = [](const std::vector<std::uint32_t>& slots, std::uint32_t first,
                            std::uint32_t move) {
    return first != PositionStore::unknown && slots[first + move] != PositionStore::unknown;
  };
  const auto number_of = [](const Pointer& position) {
    return static_cast<const PythonPosition&>(*position).number();
  };
  const auto has_same_child = [&](std::uint32_t move) {
    Pointer then;
    Pointer now;
    return apply(move, then) == fresh.apply(move, now) && number_of(then) == number_of(now) &&
           store_.ask_verdict(static_cast<const PythonPosition&>(*then).game()) == then->verdict();
  };
  const auto has_same_parts = [&](std::uint32_t move) {
    std::vector<Pointer> then;
    std::vector<Pointer> now;
    split_after(move, then);
    fresh.split_after(move, now);
    return std::ranges::equal(then, now, {}, number_of, number_of);
  };
  constexpr std::uint32_t max_moves = 8;
  for (std::uint32_t move = 0, left = max_moves; move < cached.move_count && left > 0; ++move) {
    const bool has_child = is_cached(store_.children, cached.first_child, move);
    const bool has_parts = is_cached(store_.splits, cached.first_split, move);
    if ((has_child && !has_same_child(move)) || (has_parts && !has_same_parts(move)))
      return false;
    left -= has_child || has_parts ? 1 : 0;
  }
  return true;
}

} // namespace whowins::python
