#include "python/python_position.hpp"

#include <whowins/detail/alpha_beta.hpp>

#include <cmath>

namespace whowins::python {
namespace {

constexpr std::uint32_t unknown = PositionStore::unknown;

} // namespace

PythonPosition::PythonPosition(Context& context, py::object game, const Kind& kind)
    : context_(&context), number_(context.store.number(game, kind)), game_(std::move(game)) {}

detail::AnyPosition::Pointer PythonPosition::clone() const {
  auto copy = std::make_unique<PythonPosition>(*this);
  copy->moves_ = {};
  return copy;
}

detail::AnyPosition::Pointer PythonPosition::clone_for_search() const {
  auto copy = std::make_unique<PythonPosition>(*this);
  copy->is_in_search_ = true;
  if (game_.is(facts().game) || context_->traits.has_plain_identity) {
    copy->game_ = {};
    copy->moves_ = game_.is(facts().game) ? moves_ : py::object();
  }
  return copy;
}

std::unique_ptr<detail::AnySearch>
PythonPosition::make_search(detail::Probe probe, const detail::SharedState& shared) const {
  if (traits().has_gain)
    return std::make_unique<detail::AlphaBeta<PythonPosition, true>>(*this, probe, shared);
  return std::make_unique<detail::AlphaBeta<PythonPosition, false>>(*this, probe, shared);
}

std::uint32_t PythonPosition::list_moves() {
  if (!game_ && facts().move_count != unknown)
    return facts().move_count;
  if (!moves_)
    moves_ = store().list_moves(game(), kind());
  const auto count = static_cast<std::size_t>(PyTuple_GET_SIZE(moves_.ptr()));
  if (count >= 1024)
    detail::check_listing(count, sizeof(PyObject*));
  if (!game_)
    facts().move_count = static_cast<std::uint32_t>(count);
  return static_cast<std::uint32_t>(count);
}

py::object PythonPosition::move(std::uint32_t index) const {
  if (!moves_)
    moves_ = store().list_moves(game(), kind());
  if (index >= PyTuple_GET_SIZE(moves_.ptr()))
    throw py::value_error("moves() gave two different lists for one position");
  return py::reinterpret_borrow<py::object>(PyTuple_GET_ITEM(moves_.ptr(), index));
}

std::uint32_t PythonPosition::place_of(std::uint32_t move, std::uint32_t& first,
                                       std::vector<std::uint32_t>& places) const {
  if (game_ || facts().move_count == unknown)
    return unknown;
  if (first == unknown)
    first = PositionStore::allot(places, facts().move_count);
  return first == unknown ? unknown : first + move;
}

py::object PythonPosition::played(std::uint32_t index) const {
  if (!kind().play)
    return move(index);
  py::object next = kind().play(game(), move(index));
  // A pass may return the position itself. One that was changed in place would look like a pass.
  if (next.is(game()) && (store().find(next, kind()) != number_ ||
                          Py_TYPE(next.ptr())->tp_hash == PyBaseObject_Type.tp_hash))
    throw py::value_error("play() must return a new position, and leave its own unchanged");
  return next;
}

void PythonPosition::become(Pointer& position, Number number, py::object game) const {
  if (!position)
    position = std::make_unique<PythonPosition>(*context_, number);
  auto& reused = static_cast<PythonPosition&>(*position);
  reused.number_ = number;
  reused.is_in_search_ = is_in_search_;
  reused.game_ = is_in_search_ ? py::object() : std::move(game);
  reused.moves_ = {};
}

void PythonPosition::play(std::uint32_t move, Pointer& next) const {
  const std::uint32_t place = place_of(move, facts().first_child, store().children);
  if (place != unknown && store().children[place] != unknown)
    return become(next, store().children[place]);
  py::object game = played(move);
  const Number number = store().number(game, store().kind_after(kind(), game));
  if (place != unknown)
    store().children[place] = number;
  become(next, number, std::move(game));
}

detail::Score PythonPosition::gain(std::uint32_t index) const {
  const std::uint32_t place = place_of(index, facts().first_child, store().children);
  std::vector<std::optional<detail::Score>>& gains = store().gains;
  if (place < gains.size() && gains[place])
    return *gains[place];
  const py::object given = kind().gain ? kind().gain(game(), move(index)) : py::int_(0);
  if (PyIndex_Check(given.ptr()) == 0)
    throw py::type_error("gain() must return an integer, not " + std::string(py::repr(given)));
  int overflow = 0;
  const detail::Score read = PyLong_AsLongLongAndOverflow(given.ptr(), &overflow);
  const detail::Score points = detail::checked(overflow != 0 ? detail::unbounded : read);
  if (place != unknown) {
    gains.resize(store().children.size());
    gains[place] = points;
  }
  return points;
}

std::uint64_t PythonPosition::code_of(std::uint32_t index) const {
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
  const Kind& of_whole = store().kind_after(kind(), whole);
  const auto add = [&](py::object part) {
    const Number number = store().number(part, store().kind_after(of_whole, part));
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
  std::vector<Number>& kept = store().parts;
  const std::uint32_t place = place_of(move, facts().first_option, store().options);
  if (place != unknown && store().options[place] != unknown) {
    const std::span numbers =
        std::span(kept).subspan(store().options[place] + 1, kept[store().options[place]]);
    parts.resize(std::max(parts.size(), numbers.size()));
    for (std::size_t part = 0; part < numbers.size(); ++part)
      become(parts[part], numbers[part]);
    return numbers.size();
  }
  const std::size_t count = split(played(move), parts);
  if (place != unknown && kept.size() + count < unknown / 32) {
    store().options[place] = static_cast<std::uint32_t>(kept.size());
    kept.push_back(static_cast<Number>(count));
    for (const Pointer& part : std::span(parts).first(count))
      kept.push_back(static_cast<const PythonPosition&>(*part).number_);
  }
  return count;
}

} // namespace whowins::python
