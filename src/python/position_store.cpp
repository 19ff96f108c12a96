#include "python/position_store.hpp"

#include <algorithm>

namespace whowins::python {
namespace {

Verdict verdict_from(const py::object& given) {
  if (given.is_none())
    return Verdict::Unknown;
  for (const Verdict verdict : {Verdict::Lose, Verdict::Win, Verdict::Draw, Verdict::Unknown})
    if (py::isinstance<py::str>(given) &&
        PyUnicode_CompareWithASCIIString(given.ptr(), std::string(to_string(verdict)).c_str()) == 0)
      return verdict;
  throw py::value_error("verdict() must return 'Win', 'Lose', 'Draw' or None, not " +
                        std::string(py::repr(given)));
}

} // namespace

Rule Rule::method(py::handle game, const char* name) {
  if (PyCallable_Check(py::getattr(game, name, py::none()).ptr()) == 0)
    return {};
  return {owned(PyUnicode_InternFromString(name)), true};
}

const Kind& PositionStore::kind_of(py::handle game, const py::dict& functions) {
  if (functions.empty())
    return kind_of_class(game);
  const auto rule = [&functions](const char* name) {
    return Rule::function(functions.attr("get")(name));
  };
  Kind kind{{},           rule("options"), {}, rule("verdict"), rule("estimate"), rule("parts"),
            rule("gain"), rule("player")};
  for (const Kind& known : kinds_)
    if (std::ranges::all_of(std::array{&Kind::moves, &Kind::verdict, &Kind::estimate, &Kind::parts,
                                       &Kind::gain, &Kind::player},
                            [&](Rule Kind::* each) { return (known.*each).is(kind.*each); }))
      return known;
  return added(std::move(kind));
}

const Kind& PositionStore::kind_of_class(py::handle game) {
  const py::handle type = py::type::handle_of(game);
  for (const Kind& known : kinds_)
    if (known.type.is(type))
      return known;
  const auto rule = [game](const char* name) { return Rule::method(game, name); };
  const std::string name = Py_TYPE(game.ptr())->tp_name;
  if (!rule("moves") || !rule("play"))
    throw py::type_error(
        facts_.empty() ? "a game needs the methods moves() and play(move), which " + name +
                             " lacks; for a plain value, give options="
                       : "play() and parts() must return new positions, but one gave " + name);
  if (py::hasattr(game, "verdict") && !rule("verdict"))
    throw py::type_error(name + ".verdict must be a method");
  return added({py::reinterpret_borrow<py::object>(type), rule("moves"), rule("play"),
                rule("verdict"), rule("estimate"), rule("parts"), rule("gain"), rule("player")});
}

const Kind& PositionStore::added(Kind kind) {
  const auto any_has = [&](Rule Kind::* rule) {
    return kind.*rule ||
           std::ranges::any_of(kinds_, [rule](const Kind& known) { return !!(known.*rule); });
  };
  if (any_has(&Kind::verdict) && (any_has(&Kind::parts) || !allows_verdicts_))
    throw py::value_error(
        "a game with a verdict() cannot have parts(), misere play or a Grundy value");
  if (kind.gain && kind.verdict)
    throw py::value_error(
        "in a game with gain(), the points say who wins, so it cannot have a verdict()");
  if (kind.parts && (kind.gain || kind.player))
    throw py::value_error(
        "a sum is impartial, so a game with parts() cannot have gain() or player()");
  return kinds_.emplace_back(std::move(kind));
}

PositionStore::Number PositionStore::number(py::object game, const Kind& kind) {
  watch_.count_call();
  PyObject* const found =
      call_python(PyDict_SetDefault, kind.numbers.ptr(), game.ptr(), next_number_.ptr());
  if (found == nullptr)
    throw py::error_already_set();
  if (found != next_number_.ptr())
    return static_cast<Number>(PyLong_AsSize_t(found));
  Facts facts{std::move(game), &kind};
  try {
    if (kind.verdict)
      facts.verdict = verdict_from(kind.verdict(facts.game));
    if (kind.player)
      facts.player = players_.attr("setdefault")(kind.player(facts.game), py::len(players_))
                         .cast<std::uint32_t>();
  } catch (...) {
    PyDict_DelItem(kind.numbers.ptr(), facts.game.ptr());
    throw;
  }
  facts_.push_back(std::move(facts));
  next_number_ = facts_.size();
  return static_cast<Number>(facts_.size() - 1);
}

std::optional<PositionStore::Number> PositionStore::find(py::handle game, const Kind& kind) const {
  PyObject* const found = call_python(PyDict_GetItemWithError, kind.numbers.ptr(), game.ptr());
  if (found == nullptr && PyErr_Occurred() != nullptr)
    throw py::error_already_set();
  return found != nullptr ? std::optional(static_cast<Number>(PyLong_AsSize_t(found)))
                          : std::nullopt;
}

py::object PositionStore::list_moves(py::handle game, const Kind& kind) {
  py::object listed = kind.moves(game);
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

std::uint32_t PositionStore::allot(std::vector<std::uint32_t>& places, std::uint32_t count) {
  constexpr std::size_t most = std::size_t{1} << 25U;
  if (places.size() + count > most)
    return unknown;
  places.resize(places.size() + count, unknown);
  return static_cast<std::uint32_t>(places.size() - count);
}

} // namespace whowins::python
