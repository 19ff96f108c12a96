#include "apps/python/position_store.hpp"

#include <algorithm>

namespace whowins::python {

Verdict PositionStore::ask_verdict(py::handle game) {
  const PythonRule& rule = rules.class_of(game).verdict;
  const py::object given = rule ? rule(game) : py::none();
  if (given.is_none())
    return Verdict::Unknown;
  for (const Verdict verdict : {Verdict::Lose, Verdict::Win, Verdict::Draw, Verdict::Unknown})
    if (py::isinstance<py::str>(given) &&
        PyUnicode_CompareWithASCIIString(given.ptr(), std::string(to_string(verdict)).c_str()) == 0)
      return verdict;
  throw py::value_error("verdict() must return 'Win', 'Lose', 'Draw' or None, not " +
                        std::string(py::repr(given)));
}

PositionStore::Number PositionStore::intern(py::handle game) {
  watch_.count_call();
  const PositionClass& cls = rules.class_of(game);
  PyObject* const found =
      call_python(PyDict_SetDefault, cls.numbers.ptr(), game.ptr(), next_number_.ptr());
  if (found == nullptr)
    throw py::error_already_set();
  if (found != next_number_.ptr())
    return static_cast<Number>(PyLong_AsSize_t(found));
  Facts facts{game, &cls};
  try {
    if (cls.verdict)
      facts.verdict = ask_verdict(game);
  } catch (...) {
    PyDict_DelItem(cls.numbers.ptr(), game.ptr());
    throw;
  }
  const auto number = static_cast<Number>(facts_.size());
  facts_.push_back(facts);
  if (rules.traits().is_partisan)
    facts_.push_back(facts);
  next_number_ = facts_.size();
  if (facts.verdict != Verdict::Unknown) // The game is over, so `moves` must not be called.
    set_move_count(number, 0);
  return number;
}

std::optional<PositionStore::Number> PositionStore::find(py::handle game) const {
  const py::handle numbers = rules.numbers_for(game);
  PyObject* const found =
      numbers ? call_python(PyDict_GetItemWithError, numbers.ptr(), game.ptr()) : nullptr;
  if (found == nullptr && PyErr_Occurred() != nullptr)
    throw py::error_already_set();
  return found != nullptr ? std::optional(static_cast<Number>(PyLong_AsSize_t(found)))
                          : std::nullopt;
}

py::object PositionStore::list_moves(py::handle game, Side side) {
  py::object listed = rules.moves_of(game, side);
  watch_.count_call();
  if (!PyList_CheckExact(listed.ptr()) && !PyTuple_CheckExact(listed.ptr())) {
    py::list items;
    iterate(listed, [&](const py::object& move) {
      items.append(move);
      watch_.count_call();
    });
    listed = std::move(items);
  }
  return owned(PySequence_Tuple(listed.ptr()));
}

void PositionStore::set_move_count(Number number, std::uint32_t count) {
  facts_[number].move_count = count;
  last_terminal_ = count == 0 ? number : last_terminal_;
}

// A changed parameter most often affects the moves of every position, or how the game ends. So this
// picks the last two roots, a terminal position, and the one numbered just before it, which is
// likely to be near the end too. It adds a random sample, whose size is a small fraction of the
// number of positions that are new since the last audit.
std::vector<PositionStore::Number> PositionStore::choose_for_audit(Number root) {
  constexpr std::size_t max_for_full_audit = 64;
  const std::size_t new_positions = facts_.size() - std::exchange(size_at_audit_, facts_.size());
  const Number previous_root = std::exchange(last_root_, root);
  if (previous_root == unknown)
    return {};
  std::vector<Number> chosen{previous_root, root, last_terminal_, std::max(last_terminal_, 1U) - 1};
  if (facts_.size() <= max_for_full_audit)
    std::ranges::copy(std::views::iota(Number{0}, static_cast<Number>(facts_.size())),
                      std::back_inserter(chosen));
  for (std::size_t left = 1 + std::min<std::size_t>(new_positions / 16, 1000); left > 0; --left)
    chosen.push_back(static_cast<Number>(random_() % facts_.size()));
  std::ranges::sort(chosen);
  chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
  return chosen;
}

void PositionStore::visit_references(const VisitReference& visit) const {
  rules.visit_references(visit);
  held_objects.visit_list(visit);
}

std::uint32_t PositionStore::allocate_slots(std::vector<std::uint32_t>& slots,
                                            std::uint32_t count) {
  constexpr std::size_t max_slots = std::size_t{1} << 25U;
  if (slots.size() + count > max_slots)
    return unknown;
  slots.resize(slots.size() + count, unknown);
  return static_cast<std::uint32_t>(slots.size() - count);
}

} // namespace whowins::python
