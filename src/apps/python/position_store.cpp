#include "apps/python/position_store.hpp"

#include <algorithm>

namespace whowins::python {

Verdict PositionStore::ask_verdict(py::handle game) {
  const Rule& rule = rules.kind_of(game).verdict;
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

PositionStore::Number PositionStore::number(py::handle game) {
  watch_.count_call();
  const Kind& kind = rules.kind_of(game);
  PyObject* const found =
      call_python(PyDict_SetDefault, kind.numbers.ptr(), game.ptr(), next_number_.ptr());
  if (found == nullptr)
    throw py::error_already_set();
  if (found != next_number_.ptr())
    return static_cast<Number>(PyLong_AsSize_t(found));
  Facts facts{game, &kind};
  try {
    if (kind.verdict)
      facts.verdict = ask_verdict(game);
  } catch (...) {
    PyDict_DelItem(kind.numbers.ptr(), game.ptr());
    throw;
  }
  const auto number = static_cast<Number>(facts_.size());
  facts_.push_back(facts);
  next_number_ = facts_.size();
  if (facts.verdict != Verdict::Unknown) // No rule is ever asked for a move after the end.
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

py::object PositionStore::list_moves(py::handle game) {
  py::object listed = rules.kind_of(game).moves(game);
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
  latest_end_ = count == 0 ? number : latest_end_;
}

// A parameter most often bears on the moves of every position, or on how the game ends; the
// position that was met just before an end is near it. Beyond that, the audit costs a small share
// of what has been learnt since the last one.
std::vector<PositionStore::Number> PositionStore::choose_for_audit(Number root) {
  constexpr std::size_t most_audited_whole = 64;
  const std::size_t learnt = facts_.size() - std::exchange(size_at_audit_, facts_.size());
  const Number earlier_root = std::exchange(latest_root_, root);
  if (earlier_root == unknown)
    return {};
  std::vector<Number> chosen{earlier_root, root, latest_end_, std::max(latest_end_, 1U) - 1};
  if (facts_.size() <= most_audited_whole)
    std::ranges::copy(std::views::iota(Number{0}, static_cast<Number>(facts_.size())),
                      std::back_inserter(chosen));
  for (std::size_t left = 1 + std::min<std::size_t>(learnt / 16, 1000); left > 0; --left)
    chosen.push_back(static_cast<Number>(random_() % facts_.size()));
  std::ranges::sort(chosen);
  chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
  return chosen;
}

void PositionStore::show_references(const ShowReference& show) const {
  rules.show_references(show);
  ring.show_ring(show);
}

std::uint32_t PositionStore::allot(std::vector<std::uint32_t>& places, std::uint32_t count) {
  constexpr std::size_t most = std::size_t{1} << 25U;
  if (places.size() + count > most)
    return unknown;
  places.resize(places.size() + count, unknown);
  return static_cast<std::uint32_t>(places.size() - count);
}

} // namespace whowins::python
