#include "apps/python/python_position.hpp"

#include "apps/python/package.hpp"
#include "apps/python/python_expander.hpp"

#include <whowins/detail/alpha_beta.hpp>

#include <cmath>

namespace whowins::python {
namespace {

constexpr std::uint32_t unknown = PositionStore::unknown;

} // namespace

PythonPosition::PythonPosition(PositionStore& store, py::object game)
    : store_(store), number_(store.intern(game)) {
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

// The root of a search answers from the store's cache only if it is the representative. Otherwise
// it keeps its own object, so that the indices of its moves fit the user's list: even equal sets
// may list their items in different orders.
detail::AnyPosition::Pointer PythonPosition::clone_for_search() const {
  std::unique_ptr<PythonPosition> searched = copy();
  searched->is_in_search_ = true;
  searched->held_.moves = held_.moves;
  if (game().is(facts().game))
    searched->held_.game = {};
  return searched;
}

std::unique_ptr<detail::AnySearch>
PythonPosition::make_search(detail::Probe probe, const detail::ProbeSharing& shared) const {
  if (traits().has_gain)
    return std::make_unique<detail::AlphaBeta<PythonPosition, true>>(*this, probe, shared);
  return std::make_unique<detail::AlphaBeta<PythonPosition, false>>(*this, probe, shared);
}

std::unique_ptr<detail::Expander> PythonPosition::make_expander(bool splits) const {
  return std::make_unique<PythonExpander>(store_, splits);
}

void PythonPosition::set_side(Side side) {
  if (side != this->side())
    held_.moves = {};
  number_ = with_side(number_, side);
}

std::uint32_t PythonPosition::list_moves() {
  if (!held_.game && facts().move_count != unknown)
    return facts().move_count;
  if (!held_.moves)
    held_.moves = store_.list_moves(game(), side());
  const auto count = static_cast<std::size_t>(PyTuple_GET_SIZE(held_.moves.ptr()));
  if (count >= 1024)
    detail::check_listing(count, sizeof(PyObject*));
  if (!held_.game)
    store_.set_move_count(number_, static_cast<std::uint32_t>(count));
  return static_cast<std::uint32_t>(count);
}

py::object PythonPosition::move(std::uint32_t index) const {
  if (!held_.moves)
    held_.moves = store_.list_moves(game(), side());
  if (index >= PyTuple_GET_SIZE(held_.moves.ptr()))
    throw py::value_error("moves() returned two different lists for the same position");
  return py::reinterpret_borrow<py::object>(PyTuple_GET_ITEM(held_.moves.ptr(), index));
}

std::uint32_t PythonPosition::slot_of(std::uint32_t move, std::uint32_t& first,
                                      std::vector<std::uint32_t>& slots) const {
  if (held_.game || facts().move_count == unknown)
    return unknown;
  if (first == unknown)
    first = store_.allocate_slots(slots, facts().move_count);
  return first == unknown ? unknown : first + move;
}

std::pair<py::object, bool> PythonPosition::ask_successor(std::uint32_t index) const {
  const PositionClass& cls = position_class();
  const PythonRule& play = cls.play;
  // With options=, a move is itself the next position.
  py::object next = play                   ? play(game(), move(index))
                    : traits().lists_parts ? PythonRule(PythonRule::Form::Function,
                                                        package().sum)(ask_parts_after(index))
                                           : move(index);
  // `play` may return the same object for a pass. But so does a `play` that mutates the position:
  // the store then no longer finds it, or cannot tell because it is hashed by identity.
  if (play && next.is(game()) &&
      (store_.find(next) != with_side(number_, Side::Left) ||
       Py_TYPE(next.ptr())->tp_hash == PyBaseObject_Type.tp_hash))
    throw py::value_error("play() must return a new position, and leave its own unchanged");
  const bool keeps_turn = cls.player && keeps_turn_in(next);
  return {std::move(next), keeps_turn};
}

// This calls `player` on the object that `play` returned and not on its representative, since
// equality may ignore the player.
//
// A field named `player` may say who is to move, or may be that player's stones or score. While
// every move changes it, the turn passes under both meanings. Otherwise the game must say which.
bool PythonPosition::keeps_turn_in(py::handle next) const {
  const PythonRule& before = position_class().player;
  const PythonRule& after = store_.rules.class_of(next).player;
  if (!after) {
    if (!before.is_field() && store_.ask_verdict(next) == Verdict::Unknown &&
        py::len(store_.list_moves(next)) > 0)
      throw py::value_error(class_name(next) + " has moves but no player(), although " +
                            class_name(game()) + " leads to it and has one");
    return false;
  }
  if (!held_.player)
    held_.player = before(game());
  const bool is_same = equals(held_.player, after(next));
  if (!is_same || (!before.is_field() && !after.is_field()))
    return is_same;
  if (held_.player.is_none()) // None is not a player who could move again.
    return false;
  throw MistakeInRules(
      "whowins: a move leaves the field or property " +
      class_name(after.is_field() ? next : game()) +
      ".player unchanged. If that player moves again, make player() a method, or give player= "
      "beside options=. If it means something else, rename it.\nBefore: " +
      show() + "\nAfter: " + std::string(py::repr(next)));
}

void PythonPosition::assign(Pointer& position, Number number, py::handle game) const {
  if (!position)
    position = std::make_unique<PythonPosition>(store_, number);
  auto& reused = static_cast<PythonPosition&>(*position);
  reused.number_ = number;
  reused.is_in_search_ = is_in_search_;
  reused.held_.game = py::reinterpret_borrow<py::object>(is_in_search_ ? py::handle() : game);
  reused.held_.moves = {};
  reused.held_.player = {};
}

PythonPosition::Successor PythonPosition::successor(std::uint32_t move) const {
  std::vector<bool>& kept_turns = store_.kept_turns;
  const std::uint32_t slot = slot_of(move, facts().first_child, store_.children);
  if (slot != unknown && store_.children[slot] != unknown)
    return {{}, store_.children[slot], slot < kept_turns.size() && kept_turns[slot]};
  auto [game, keeps_turn] = ask_successor(move);
  const Number number = with_side(store_.intern(game), opponent(side()));
  if (slot != unknown)
    store_.children[slot] = number;
  if (slot != unknown && keeps_turn) {
    kept_turns.resize(store_.children.size());
    kept_turns[slot] = true;
  }
  return {std::move(game), number, keeps_turn};
}

bool PythonPosition::play(std::uint32_t move, Pointer& next) const {
  const Successor after = successor(move);
  assign(next, after.number, after.game);
  return after.keeps_turn;
}

detail::Score PythonPosition::gain(std::uint32_t index) const {
  const std::uint32_t slot = slot_of(index, facts().first_child, store_.children);
  std::vector<std::optional<detail::Score>>& gains = store_.gains;
  if (slot < gains.size() && gains[slot])
    return *gains[slot];
  const py::object given =
      position_class().gain ? position_class().gain(game(), move(index)) : py::int_(0);
  if (PyIndex_Check(given.ptr()) == 0)
    throw py::type_error("gain() must return an integer, not " + std::string(py::repr(given)));
  const detail::Score points = detail::checked(score_of(given));
  if (slot != unknown) {
    gains.resize(store_.children.size());
    gains[slot] = points;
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

// In a game without points, an estimate may be a fraction such as a probability, so it is scaled up
// before it is truncated.
int PythonPosition::estimate() const {
  const double value =
      position_class().estimate ? double{py::float_(position_class().estimate(game()))} : 0;
  return std::isnan(value)
             ? 0
             : static_cast<int>(std::clamp(value * (traits().has_gain ? 1 : 1024), -1e9, 1e9));
}

/// As a tuple.
py::object PythonPosition::parts_of(py::handle whole) const {
  const PythonRule& parts = store_.rules.class_of(whole).parts;
  return parts ? store_.tuple_of(parts(whole)) : py::make_tuple(whole);
}

py::object PythonPosition::ask_parts_after(std::uint32_t index) const {
  return traits().lists_parts ? store_.parts_in(move(index), game())
                              : parts_of(ask_successor(index).first);
}

std::size_t PythonPosition::split(std::vector<Pointer>& parts) const {
  std::size_t count = 0;
  for (const py::object listed = parts_of(game()); const py::handle part : listed) {
    const Number number = store_.intern(part);
    assign(count < parts.size() ? parts[count] : parts.emplace_back(), number, part);
    if (auto& same = static_cast<PythonPosition&>(*parts[count++]);
        same.number_ == number_ && same.game().is(game()))
      same.held_.moves = held_.moves;
  }
  return count;
}

std::size_t PythonPosition::split_after(std::uint32_t move, std::vector<Pointer>& parts) const {
  std::size_t count = 0;
  for_each_part_after(move, [&](Number number, py::handle part) {
    assign(count < parts.size() ? parts[count] : parts.emplace_back(), number, part);
    ++count;
  });
  return count;
}

} // namespace whowins::python
