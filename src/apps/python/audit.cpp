// Notices if a game's rules have changed between two questions, as they do when a function reads a
// variable from outside. It asks them again about a few positions whose answers the store has kept.
#include "apps/python/python_position.hpp"

namespace whowins::python {

void PythonPosition::audit_kept_answers() const {
  for (const Number number : store_.choose_for_audit(number_)) {
    PythonPosition known(store_, number);
    std::string fault = "they say something else";
    try {
      if (known.agrees_with_rules())
        continue;
    } catch (const py::error_already_set& error) {
      if (!error.matches(PyExc_Exception))
        throw;
      fault = "they raise " + std::string(py::repr(error.value()));
    }
    throw RulesChanged("whowins: the rules have changed since an earlier question: about " +
                       known.show() + " " + fault +
                       " now. Not every change can be noticed, so make a new Solver for new rules, "
                       "or put the parameter into the position.");
  }
}

bool PythonPosition::agrees_with_rules() {
  const PositionStore::Facts kept = facts();
  if (store_.ask_verdict(kept.game) != kept.verdict)
    return false;
  if (kept.verdict != Verdict::Unknown || kept.move_count == PositionStore::unknown)
    return true;
  // A position that holds its own object asks the rules, where this one answers from the store.
  PythonPosition asked(store_, py::reinterpret_borrow<py::object>(kept.game));
  if (asked.list_moves() != kept.move_count)
    return false;

  const auto is_kept = [](const std::vector<std::uint32_t>& places, std::uint32_t first,
                          std::uint32_t move) {
    return first != PositionStore::unknown && places[first + move] != PositionStore::unknown;
  };
  const auto number_of = [](const Pointer& position) {
    return static_cast<const PythonPosition&>(*position).number_;
  };
  const auto leads_alike = [&](std::uint32_t move) {
    Pointer then;
    Pointer now;
    return apply(move, then) == asked.apply(move, now) && number_of(then) == number_of(now) &&
           store_.ask_verdict(static_cast<const PythonPosition&>(*then).game()) == then->verdict();
  };
  const auto splits_alike = [&](std::uint32_t move) {
    std::vector<Pointer> then;
    std::vector<Pointer> now;
    split_after(move, then);
    asked.split_after(move, now);
    return std::ranges::equal(then, now, {}, number_of, number_of);
  };
  constexpr std::uint32_t most_moves = 8;
  for (std::uint32_t move = 0, left = most_moves; move < kept.move_count && left > 0; ++move) {
    const bool has_child = is_kept(store_.children, kept.first_child, move);
    const bool has_parts = is_kept(store_.options, kept.first_option, move);
    if ((has_child && !leads_alike(move)) || (has_parts && !splits_alike(move)))
      return false;
    left -= has_child || has_parts ? 1 : 0;
  }
  return true;
}

} // namespace whowins::python
