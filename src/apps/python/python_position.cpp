#include "apps/python/python_position.hpp"

#include <whowins/detail/alpha_beta.hpp>

#include <cmath>

namespace whowins::python {
namespace {

constexpr std::uint32_t unknown = PositionStore::unknown;

} // namespace

PythonPosition::PythonPosition(PositionStore& store, py::object game)
    : store_(store), number_(store.number(game)) {
  held_.game = std::move(game);
}

std::unique_ptr<PythonPosition> PythonPosition::copy() const {
  auto copy = std::make_unique<PythonPosition>(store_, number_);
  copy->is_in_search_ = is_in_search_;
  copy->held_.game = held_.game;
  return copy;
}

detail::AnyPosition::Pointer PythonPosition::clone() const {
  return copy();
}

detail::AnyPosition::Pointer PythonPosition::clone_for_search() const {
  std::unique_ptr<PythonPosition> searched = copy();
  searched->is_in_search_ = true;
  const bool is_first = game().is(facts().game);
  if (is_first || traits().has_plain_identity)
    searched->held_.game = {};
  if (is_first || searched->held_.game)
    searched->held_.moves = held_.moves;
  return searched;
}

std::unique_ptr<detail::AnySearch>
PythonPosition::make_search(detail::Probe probe, const detail::ProbeSharing& shared) const {
  if (traits().has_gain)
    return std::make_unique<detail::AlphaBeta<PythonPosition, true>>(*this, probe, shared);
  return std::make_unique<detail::AlphaBeta<PythonPosition, false>>(*this, probe, shared);
}

std::uint32_t PythonPosition::list_moves() {
  if (!held_.game && facts().move_count != unknown)
    return facts().move_count;
  if (!held_.moves)
    held_.moves = store_.list_moves(game());
  const auto count = static_cast<std::size_t>(PyTuple_GET_SIZE(held_.moves.ptr()));
  if (count >= 1024)
    detail::check_listing(count, sizeof(PyObject*));
  if (!held_.game)
    store_.set_move_count(number_, static_cast<std::uint32_t>(count));
  return static_cast<std::uint32_t>(count);
}

py::object PythonPosition::move(std::uint32_t index) const {
  if (!held_.moves)
    held_.moves = store_.list_moves(game());
  if (index >= PyTuple_GET_SIZE(held_.moves.ptr()))
    throw py::value_error("moves() gave two different lists for one position");
  return py::reinterpret_borrow<py::object>(PyTuple_GET_ITEM(held_.moves.ptr(), index));
}

std::uint32_t PythonPosition::place_of(std::uint32_t move, std::uint32_t& first,
                                       std::vector<std::uint32_t>& places) const {
  if (held_.game || facts().move_count == unknown)
    return unknown;
  if (first == unknown)
    first = PositionStore::allot(places, facts().move_count);
  return first == unknown ? unknown : first + move;
}

PythonPosition::Played PythonPosition::played(std::uint32_t index) const {
  const Rule& play = kind().play;
  py::object next = play ? play(game(), move(index)) : move(index);
  // A pass may return the position itself. One that was changed in place would look like a pass.
  if (play && next.is(game()) &&
      (store_.find(next) != number_ || Py_TYPE(next.ptr())->tp_hash == PyBaseObject_Type.tp_hash))
    throw py::value_error("play() must return a new position, and leave its own unchanged");
  const bool keeps_turn = kind().player && keeps_turn_in(next);
  return {std::move(next), keeps_turn};
}

// It asks the very objects before and after the move, since equality may leave the player out.
//
// A field named `player` may say who is to move, or may be that player's stones or score. While
// every move changes it, the turn passes on either reading. Otherwise the game must say which.
bool PythonPosition::keeps_turn_in(py::handle next) const {
  const Rule& before = kind().player;
  const Rule& after = store_.rules.kind_of(next).player;
  if (!after) {
    if (!before.is_field() && store_.ask_verdict(next) == Verdict::Unknown &&
        py::len(store_.list_moves(next)) > 0)
      throw py::value_error(class_name(next) + " has moves but no player(), although " +
                            class_name(game()) + " leads to it and has one");
    return false;
  }
  if (!held_.player)
    held_.player = before(game());
  const int is_same =
      call_python(PyObject_RichCompareBool, held_.player.ptr(), after(next).ptr(), Py_EQ);
  if (is_same < 0)
    throw py::error_already_set();
  if (is_same == 0 || (!before.is_field() && !after.is_field()))
    return is_same != 0;
  if (held_.player.is_none()) // The field names nobody.
    return false;
  throw MistakeInRules(
      "whowins: a move leaves the field or property " +
      class_name(after.is_field() ? next : game()) +
      ".player as it was. If that player moves again, make player() a method, or give player= "
      "beside options=. If it means something else, rename it.\nBefore: " +
      show() + "\nAfter: " + std::string(py::repr(next)));
}

void PythonPosition::become(Pointer& position, Number number, py::object game) const {
  if (!position)
    position = std::make_unique<PythonPosition>(store_, number);
  auto& reused = static_cast<PythonPosition&>(*position);
  reused.number_ = number;
  reused.is_in_search_ = is_in_search_;
  reused.held_.game = is_in_search_ ? py::object() : std::move(game);
  reused.held_.moves = {};
  reused.held_.player = {};
}

bool PythonPosition::play(std::uint32_t move, Pointer& next) const {
  std::vector<bool>& kept_turns = store_.kept_turns;
  const std::uint32_t place = place_of(move, facts().first_child, store_.children);
  if (place != unknown && store_.children[place] != unknown) {
    become(next, store_.children[place]);
    return place < kept_turns.size() && kept_turns[place];
  }
  auto [game, keeps_turn] = played(move);
  const Number number = store_.number(game);
  if (place != unknown)
    store_.children[place] = number;
  if (place != unknown && keeps_turn) {
    kept_turns.resize(store_.children.size());
    kept_turns[place] = true;
  }
  become(next, number, std::move(game));
  return keeps_turn;
}

detail::Score PythonPosition::gain(std::uint32_t index) const {
  const std::uint32_t place = place_of(index, facts().first_child, store_.children);
  std::vector<std::optional<detail::Score>>& gains = store_.gains;
  if (place < gains.size() && gains[place])
    return *gains[place];
  const py::object given = kind().gain ? kind().gain(game(), move(index)) : py::int_(0);
  if (PyIndex_Check(given.ptr()) == 0)
    throw py::type_error("gain() must return an integer, not " + std::string(py::repr(given)));
  int overflow = 0;
  const detail::Score read = PyLong_AsLongLongAndOverflow(given.ptr(), &overflow);
  const detail::Score points = detail::checked(overflow != 0 ? detail::unbounded : read);
  if (place != unknown) {
    gains.resize(store_.children.size());
    gains[place] = points;
  }
  return points;
}

std::uint64_t PythonPosition::move_hash(std::uint32_t index) const {
  const Py_hash_t code = call_python(PyObject_Hash, move(index).ptr());
  if (code != -1)
    return static_cast<std::uint64_t>(code);
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0)
    throw py::error_already_set();
  PyErr_Clear();
  return index;
}

// An estimate may be a fraction, such as a probability.
int PythonPosition::estimate() const {
  const double value = kind().estimate ? double{py::float_(kind().estimate(game()))} : 0;
  return std::isnan(value)
             ? 0
             : static_cast<int>(std::clamp(value * (traits().has_gain ? 1 : 1024), -1e9, 1e9));
}

std::size_t PythonPosition::split(const py::object& whole, std::vector<Pointer>& parts) const {
  std::size_t count = 0;
  const Kind& of_whole = store_.rules.kind_of(whole);
  const auto add = [&](py::object part) {
    const Number number = store_.number(part);
    become(count < parts.size() ? parts[count] : parts.emplace_back(), number, std::move(part));
    ++count;
  };
  if (of_whole.parts)
    iterate(of_whole.parts(whole), add);
  else
    add(whole);
  return count;
}

std::size_t PythonPosition::split(std::vector<Pointer>& parts) const {
  return split(py::reinterpret_borrow<py::object>(game()), parts);
}

std::size_t PythonPosition::split_after(std::uint32_t move, std::vector<Pointer>& parts) const {
  std::vector<Number>& kept = store_.parts;
  const std::uint32_t place = place_of(move, facts().first_option, store_.options);
  if (place != unknown && store_.options[place] != unknown) {
    const std::span numbers =
        std::span(kept).subspan(store_.options[place] + 1, kept[store_.options[place]]);
    parts.resize(std::max(parts.size(), numbers.size()));
    for (std::size_t part = 0; part < numbers.size(); ++part)
      become(parts[part], numbers[part]);
    return numbers.size();
  }
  const std::size_t count = split(played(move).game, parts);
  if (place != unknown && kept.size() + count < unknown / 32) {
    store_.options[place] = static_cast<std::uint32_t>(kept.size());
    kept.push_back(static_cast<Number>(count));
    for (const Pointer& part : std::span(parts).first(count))
      kept.push_back(static_cast<const PythonPosition&>(*part).number_);
  }
  return count;
}

} // namespace whowins::python
