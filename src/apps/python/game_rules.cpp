#include "apps/python/game_rules.hpp"

#include <algorithm>

namespace whowins::python {
namespace {

Rule member(py::handle position, const char* name) {
  if (!py::hasattr(position, name))
    return {};
  const bool is_method = PyCallable_Check(py::getattr(position, name).ptr()) != 0;
  return {is_method ? Rule::Form::Method : Rule::Form::Field,
          owned(PyUnicode_InternFromString(name))};
}

Rule method(py::handle position, const char* name) {
  Rule found = member(position, name);
  return found.is_field() ? Rule() : std::move(found);
}

} // namespace

GameRules::GameRules(py::handle first, py::dict functions, bool misere)
    : functions_(std::move(functions)), misere_(misere) {
  Kind kind = read_kind(first);
  traits_.has_gain = !!kind.gain;
  traits_.has_parts = !!kind.parts;
  admit(std::move(kind));
}

bool GameRules::is_game_of(py::handle position, const py::dict& functions) const {
  const auto is_own = [this](const auto& item) {
    return item.second.ptr() == PyDict_GetItem(functions_.ptr(), item.first.ptr());
  };
  return kinds_.front().type.is(py::type::handle_of(position)) &&
         functions.size() == functions_.size() &&
         std::all_of(functions.begin(), functions.end(), is_own);
}

py::handle GameRules::numbers_for(py::handle position) const {
  for (const Kind& kind : kinds_)
    if (!kind.play || kind.type.is(py::type::handle_of(position)))
      return kind.numbers;
  return {};
}

const Kind& GameRules::other_kind_of(py::handle position) {
  for (const Kind& known : kinds_)
    if (known.type.is(py::type::handle_of(position)))
      return *(latest_ = &known);
  admit(read_kind(position));
  if (PyType_HasFeature(Py_TYPE(position.ptr()), Py_TPFLAGS_HEAPTYPE) != 0) // It is not built in.
    doubt_identity();
  return *latest_;
}

// A function that was given comes before a member of the same name.
Kind GameRules::read_kind(py::handle position) const {
  const bool is_plain = !functions_.empty();
  const auto function = [this](const char* name) {
    return functions_.contains(name) ? Rule(Rule::Form::Function, functions_[name]) : Rule();
  };
  const auto rule = [&](const char* name) {
    return functions_.contains(name) ? function(name) : member(position, name);
  };
  const auto hint = [&](const char* name) {
    return is_plain ? function(name) : method(position, name);
  };
  Kind kind{.type = py::reinterpret_borrow<py::object>(py::type::handle_of(position)),
            .moves = is_plain ? function("options") : method(position, "moves"),
            .play = is_plain ? Rule() : method(position, "play"),
            .verdict = rule("verdict"),
            .estimate = hint("estimate"),
            .parts = hint("parts"),
            .gain = rule("gain"),
            .player = rule("player"),
            .numbers = is_plain && !kinds_.empty() ? kinds_.front().numbers : py::dict()};

  const std::string name = class_name(position);
  if (!is_plain && (!kind.moves || !kind.play))
    throw py::type_error(
        kinds_.empty() ? "a game needs the methods moves() and play(move), which " + name +
                             " lacks; for a plain value, give options="
                       : "play() and parts() must return new positions, but one gave " + name);
  if (Py_TYPE(position.ptr())->tp_hash == PyObject_HashNotImplemented)
    throw py::type_error("a position needs equality and a hash, but " + name +
                         " is unhashable; use a tuple, a NamedTuple or a frozen dataclass");
  for (const auto& [found, form] : {std::pair(&kind.verdict, ".verdict must be a method"),
                                    {&kind.gain, ".gain must be a method that takes the move"}})
    if (found->is_field())
      throw py::type_error(name + form + "; if it means something else, rename it");
  return kind;
}

void GameRules::admit(Kind kind) {
  const bool has_player = kind.player && !kind.player.is_field();
  const bool is_sum = kind.parts || traits_.has_parts;
  if (kind.verdict && (is_sum || misere_))
    throw py::value_error("a game with a verdict() cannot have parts() or misere play");
  if (kind.verdict && (kind.gain || traits_.has_gain))
    throw py::value_error(
        "in a game with gain(), the points say who wins, so it cannot have a verdict()");
  if (is_sum && (kind.gain || has_player))
    throw py::value_error(
        "a sum is impartial, so a game with parts() cannot have gain() or player()");
  if (kind.gain && !traits_.has_gain) {
    const auto name_of = [](const Kind& of) {
      return std::string(py::str(of.type.attr("__name__")));
    };
    throw py::value_error(name_of(kind) + " has gain(), but the game starts at " +
                          name_of(kinds_.front()) + ", which has none. To play for points, give " +
                          name_of(kinds_.front()) + " a gain() that returns 0");
  }
  traits_.has_verdict = traits_.has_verdict || kind.verdict;
  traits_.has_estimate = traits_.has_estimate || kind.estimate;
  traits_.has_player = traits_.has_player || has_player;
  latest_ = &kinds_.emplace_back(std::move(kind));
}

void GameRules::show_references(const ShowReference& show) const {
  show(functions_);
  for (const Kind& kind : kinds_) {
    show(kind.type);
    show(kind.numbers);
    for (const Rule* rule : {&kind.moves, &kind.play, &kind.verdict, &kind.estimate, &kind.parts,
                             &kind.gain, &kind.player})
      show(rule->callee());
  }
}

} // namespace whowins::python
