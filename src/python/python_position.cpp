#include "python/python_position.hpp"

#include <algorithm>
#include <cmath>

namespace whowins::python {
namespace {

/// Calls `visit` with each item.
template <class Visit>
void iterate(py::handle items, Visit visit) {
  const py::object iterator = owned(call_python(PyObject_GetIter, items.ptr()));
  while (PyObject* const item = call_python(PyIter_Next, iterator.ptr()))
    visit(owned(item));
  if (PyErr_Occurred() != nullptr)
    throw py::error_already_set();
}

py::object call_method(py::handle game, py::handle name) {
  return owned(call_python(PyObject_CallMethodNoArgs, game.ptr(), name.ptr()));
}

std::string class_name(py::handle object) {
  return Py_TYPE(object.ptr())->tp_name;
}

bool has_method(py::handle game, const char* name) {
  return PyCallable_Check(py::getattr(game, name, py::none()).ptr()) != 0;
}

} // namespace

const PositionNumbers::Class& PositionNumbers::class_of(py::handle game) {
  const py::handle type = py::type::handle_of(game);
  for (const Class& known : classes_)
    if (known.type.is(type))
      return known;
  const std::string name = class_name(game);
  if (!has_method(game, "moves") || !has_method(game, "play"))
    throw py::type_error(
        classes_.empty()
            ? "a game needs the methods moves() and play(move), which " + name + " lacks"
            : "play() and parts() must return new positions, but one gave " + name);
  if (py::hasattr(game, "verdict") && !has_method(game, "verdict"))
    throw py::type_error(name + ".verdict must be a method");
  const Class& added = classes_.emplace_back(Class{type,
                                                   {},
                                                   has_method(game, "verdict"),
                                                   has_method(game, "estimate"),
                                                   has_method(game, "parts")});
  allows_verdicts_ = allows_verdicts_ && !added.has_parts;
  if (!allows_verdicts_ && std::ranges::any_of(classes_, &Class::has_verdict))
    throw py::value_error(
        "a game with a verdict() cannot have parts(), misere play or a Grundy value");
  return added;
}

Verdict PositionNumbers::verdict_of(py::handle game) const {
  const py::object given = call_method(game, verdict_name_);
  if (given.is_none())
    return Verdict::Unknown;
  for (const Verdict verdict : {Verdict::Lose, Verdict::Win, Verdict::Draw, Verdict::Unknown})
    if (py::isinstance<py::str>(given) &&
        PyUnicode_CompareWithASCIIString(given.ptr(), std::string(to_string(verdict)).c_str()) == 0)
      return verdict;
  throw py::value_error("verdict() must return 'Win', 'Lose', 'Draw' or None, not " +
                        std::string(py::repr(given)));
}

PositionNumbers::Numbered PositionNumbers::number(py::object game) {
  watch_.count_call();
  const Class& type = class_of(game);
  PyObject* const found =
      call_python(PyDict_SetDefault, type.numbers.ptr(), game.ptr(), next_number_.ptr());
  if (found == nullptr)
    throw py::error_already_set();
  const std::size_t number = PyLong_AsSize_t(found);
  if (number == facts_.size()) {
    facts_.push_back({.verdict = type.has_verdict ? verdict_of(game) : Verdict::Unknown});
    next_number_ = facts_.size();
  }
  return {std::move(game), &type, number};
}

std::uint32_t PositionNumbers::list_moves(Numbered& position) {
  if (!position.moves) {
    py::object listed = call_method(position.game, moves_name_);
    watch_.count_call();
    if (!PyList_CheckExact(listed.ptr()) && !PyTuple_CheckExact(listed.ptr())) {
      py::list items;
      iterate(listed, [&](const py::object& move) {
        items.append(move);
        watch_.count_call();
      });
      listed = std::move(items);
    }
    position.moves = owned(PySequence_Tuple(listed.ptr()));
  }
  return facts(position).move_count = static_cast<std::uint32_t>(py::len(position.moves));
}

py::object PositionNumbers::play(const Numbered& position, std::uint32_t move) const {
  return owned(call_python(PyObject_CallMethodOneArg, position.game.ptr(), play_name_.ptr(),
                           PyTuple_GET_ITEM(position.moves.ptr(), move)));
}

py::object PythonPosition::move(std::uint32_t index) const {
  if (index >= children_.size())
    throw py::value_error("moves() gave two different lists for one position");
  return py::reinterpret_borrow<py::object>(PyTuple_GET_ITEM(self_.moves.ptr(), index));
}

// The size of a Python object cannot be seen, so the caller watches the process's memory too.
detail::AnyPosition::Traits PythonPosition::traits() const {
  const PositionNumbers::Class& type = *self_.type;
  return {type.has_verdict, type.has_estimate, type.has_parts, sizeof(*this), sizeof(Numbered)};
}

detail::Key PythonPosition::key_of(const Numbered& position) {
  return detail::key_of(std::array<std::uint64_t, 1>{position.number});
}

std::uint32_t PythonPosition::list_moves() {
  const std::uint32_t count = numbers_.list_moves(self_);
  if (count >= 1024)
    detail::check_listing(count, sizeof(Numbered));
  children_.resize(count);
  return count;
}

PythonPosition::Numbered& PythonPosition::child(std::uint32_t move) const {
  if (move >= children_.size())
    throw py::value_error("moves() gave two different lists for one position");
  Numbered& child = children_[move];
  if (child.game)
    return child;
  child = numbers_.number(numbers_.play(self_, move));
  // A pass may return the position itself. One that was changed in place would look like a pass.
  if (child.game.is(self_.game) &&
      (child.number != self_.number ||
       Py_TYPE(self_.game.ptr())->tp_hash == PyBaseObject_Type.tp_hash))
    throw py::value_error("play() must return a new position, and leave its own unchanged");
  return child;
}

void PythonPosition::reset(Pointer& position, Numbered game) const {
  if (!position)
    position = std::make_unique<PythonPosition>(numbers_, Numbered{});
  auto& reused = static_cast<PythonPosition&>(*position);
  reused.self_ = std::move(game);
  reused.children_.clear();
}

std::uint64_t PythonPosition::code_of(std::uint32_t move) const {
  const Py_hash_t code = call_python(PyObject_Hash, this->move(move).ptr());
  if (code != -1)
    return static_cast<std::uint64_t>(code);
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0)
    throw py::error_already_set();
  PyErr_Clear();
  return move;
}

detail::AnyPosition::Glance PythonPosition::glance(std::uint32_t move, Encoder& /*scratch*/) {
  const Numbered& next = child(move);
  return {key_of(next), numbers_.facts(next).verdict};
}

std::uint32_t PythonPosition::count_replies(std::uint32_t move) {
  Numbered& next = child(move);
  const std::uint32_t count = numbers_.facts(next).move_count;
  return count != PositionNumbers::Facts::uncounted ? count : numbers_.list_moves(next);
}

// An estimate may be a fraction, such as a probability.
int PythonPosition::estimate(std::uint32_t move) {
  const Numbered& next = child(move);
  const double value =
      next.type->has_estimate ? double{py::float_(call_method(next.game, py::str("estimate")))} : 0;
  return std::isnan(value) ? 0 : static_cast<int>(std::clamp(value * 1024, -1e9, 1e9));
}

std::size_t PythonPosition::split(std::vector<Pointer>& parts) const {
  std::size_t count = 0;
  const auto add = [&](Numbered part) {
    reset(count < parts.size() ? parts[count] : parts.emplace_back(), std::move(part));
    ++count;
  };
  if (self_.type->has_parts)
    iterate(call_method(self_.game, py::str("parts")),
            [&](py::object part) { add(numbers_.number(std::move(part))); });
  else
    add(self_);
  return count;
}

} // namespace whowins::python
