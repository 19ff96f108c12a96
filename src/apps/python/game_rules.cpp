#include "apps/python/game_rules.hpp"

#include "apps/python/package.hpp"

#include <algorithm>

namespace whowins::python {
namespace {

PythonRule find_member(py::handle position, const char* name) {
  if (!py::hasattr(position, name))
    return {};
  const bool is_method = PyCallable_Check(py::getattr(position, name).ptr()) != 0;
  return {is_method ? PythonRule::Form::Method : PythonRule::Form::Field,
          owned(PyUnicode_InternFromString(name))};
}

PythonRule find_method(py::handle position, const char* name) {
  PythonRule found = find_member(position, name);
  return found.is_field() ? PythonRule() : std::move(found);
}

/// A method that needs arguments must mean something else. To pass over a hint does no harm.
PythonRule find_hint(py::handle position, const char* name) {
  PythonRule found = find_method(position, name);
  return found && package().needs_arguments(position.attr(name)).cast<bool>() ? PythonRule()
                                                                              : std::move(found);
}

} // namespace

GameRules::GameRules(py::handle first, py::dict functions, bool is_partisan, bool misere)
    : functions_(std::move(functions)), misere_(misere) {
  traits_.is_partisan = is_partisan;
  traits_.lists_parts = functions_.contains("splits");
  if (is_partisan)
    side_names_ = {owned(PyUnicode_InternFromString("Left")),
                   owned(PyUnicode_InternFromString("Right"))};
  PositionClass cls = inspect_class(first);
  traits_.has_gain = !!cls.gain;
  traits_.has_parts = cls.parts || traits_.lists_parts;
  add_class(std::move(cls));
}

py::object GameRules::moves_of(py::handle position, Side side) {
  const PositionClass& cls = class_of(position);
  if (cls.right)
    return (side == Side::Left ? cls.moves : cls.right)(position);
  return cls.moves(position, side_names_[static_cast<std::size_t>(side)]);
}

const PositionClass& GameRules::find_or_add_class(py::handle position) {
  for (const PositionClass& known : classes_)
    if (known.type.is(py::type::handle_of(position)))
      return *(last_class_ = &known);
  add_class(inspect_class(position));
  // A class that is not built in may have an `__eq__` that ignores a field.
  if (PyType_HasFeature(Py_TYPE(position.ptr()), Py_TPFLAGS_HEAPTYPE) != 0 &&
      !last_class_->type.is(package().sum))
    distrust_equality();
  return *last_class_;
}

// A function that the user passed takes precedence over a member of the same name.
PositionClass GameRules::inspect_class(py::handle position) const {
  const auto type = py::reinterpret_borrow<py::object>(py::type::handle_of(position));
  if (type.is(package().sum))
    return {.type = type,
            .moves = find_method(position, "moves"),
            .parts = find_method(position, "parts")};
  const auto function = [this](const char* name) {
    return functions_.contains(name) ? PythonRule(PythonRule::Form::Function, functions_[name])
                                     : PythonRule();
  };
  const auto rule = [&](const char* name) {
    return functions_.contains(name) ? function(name) : find_member(position, name);
  };
  const auto hint = [&](const char* name) {
    return uses_functions_ ? function(name) : find_hint(position, name);
  };
  const char* const moves = traits_.is_partisan   ? "left"
                            : traits_.lists_parts ? "splits"
                                                  : "options";
  PositionClass cls{.type = type,
                    .moves = uses_functions_ ? function(moves) : find_method(position, "moves"),
                    .right = function("right"),
                    .play = uses_functions_ ? PythonRule() : find_method(position, "play"),
                    .verdict = rule("verdict"),
                    .estimate = hint("estimate"),
                    .bounds = hint("bounds"),
                    .parts = hint("parts"),
                    .gain = rule("gain"),
                    .player = rule("player")};

  const std::string name = class_name(position);
  if (!uses_functions_ && (!cls.moves || !cls.play))
    throw py::type_error(classes_.empty()
                             ? "a game needs the methods moves() and play(move), which " + name +
                                   " lacks; for a plain value, give options="
                             : "play() and parts() must return new positions, but one returned " +
                                   name);
  if (Py_TYPE(position.ptr())->tp_hash == PyObject_HashNotImplemented)
    throw py::type_error("a position needs equality and a hash, but " + name +
                         " is unhashable; use a tuple, a NamedTuple or a frozen dataclass");
  for (const auto& [found, form] : {std::pair(&cls.verdict, ".verdict must be a method"),
                                    {&cls.gain, ".gain must be a method that takes the move"}})
    if (found->is_field())
      throw py::type_error(name + form + "; if it means something else, rename it");
  return cls;
}

void GameRules::add_class(PositionClass cls) {
  const bool has_player = cls.player && !cls.player.is_field();
  const bool is_sum = cls.parts || traits_.has_parts;
  if (traits_.is_partisan && (cls.verdict || cls.gain || cls.player || cls.estimate || cls.bounds))
    throw py::value_error(
        "in a partisan game the sides move in turn until one cannot, so it cannot have verdict(), "
        "gain(), player(), estimate() or bounds(); if that means something else, rename it");
  if (cls.verdict && (is_sum || misere_))
    throw py::value_error("a game with a verdict() cannot have parts() or misere play");
  if (cls.verdict && (cls.gain || traits_.has_gain))
    throw py::value_error(
        "in a game with gain(), the points say who wins, so it cannot have a verdict()");
  if (is_sum && (cls.gain || has_player))
    throw py::value_error(
        "a sum is impartial, so a game with parts() cannot have gain() or player()");
  if (cls.gain && !traits_.has_gain) {
    const auto name_of = [](const PositionClass& each) {
      return std::string(py::str(each.type.attr("__name__")));
    };
    throw py::value_error(name_of(cls) + " has gain(), but the game starts at " +
                          name_of(classes_.front()) +
                          ", which has none. To play for points, give " +
                          name_of(classes_.front()) + " a gain() that returns 0");
  }
  traits_.has_verdict = traits_.has_verdict || cls.verdict;
  traits_.has_estimate = traits_.has_estimate || cls.estimate;
  traits_.has_bounds = traits_.has_bounds || cls.bounds;
  traits_.has_player = traits_.has_player || has_player;
  last_class_ = &classes_.emplace_back(std::move(cls));
}

// A position of any other class could bring variables of its own.
bool GameRules::are_known_to_be_unchanged() {
  if (!uses_functions_ || !traits_.has_plain_identity)
    return false;
  if (!are_variables_unchanged_) {
    are_variables_unchanged_ = package().watch_variables(functions_.attr("values")());
    return false;
  }
  return !are_variables_unchanged_.is_none() &&
         owned(call_python(PyObject_CallNoArgs, are_variables_unchanged_.ptr())).ptr() == Py_True;
}

void GameRules::visit_references(const VisitReference& visit) const {
  visit(functions_);
  visit(are_variables_unchanged_);
  for (const PositionClass& cls : classes_) {
    visit(cls.type);
    for (const PythonRule* rule : {&cls.moves, &cls.right, &cls.play, &cls.verdict, &cls.estimate,
                                   &cls.bounds, &cls.parts, &cls.gain, &cls.player})
      visit(rule->callee());
  }
}

} // namespace whowins::python
