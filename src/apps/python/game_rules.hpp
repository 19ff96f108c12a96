// Finds the rules of a game that is written in Python, and rejects combinations that the solver
// does not support. Everything here needs the GIL.
#pragma once

#include "apps/python/collectable.hpp"

#include <whowins/detail/any_position.hpp>

#include <deque>

namespace whowins::python {

/// One rule of a game, such as `moves` or `verdict`: a function that takes a position, or a method
/// or field of the position. It converts to false if the game lacks the rule.
class PythonRule {
public:
  enum class Form : std::uint8_t { Function, Method, Field };

  PythonRule() = default;
  /// `callee` is the function, or else the member's name.
  PythonRule(Form form, py::object callee) : form_(form), callee_(std::move(callee)) {}

  explicit operator bool() const { return !!callee_; }
  /// A property counts as a field.
  bool is_field() const { return form_ == Form::Field; }
  py::handle callee() const { return callee_; }

  py::object operator()(py::handle game, py::handle move = {}) const {
    if (is_field())
      return owned(call_python(PyObject_GetAttr, game.ptr(), callee_.ptr()));
    const std::array arguments{game.ptr(), move.ptr()};
    const std::size_t count = move ? 2 : 1;
    return owned(
        call_python(form_ == Form::Method ? PyObject_VectorcallMethod : PyObject_Vectorcall,
                    callee_.ptr(), arguments.data(), count, nullptr));
  }

private:
  Form form_ = Form::Function;
  py::object callee_;
};

/// A Python class of positions, with its rules.
struct PositionClass {
  py::object type{};
  PythonRule moves{};
  PythonRule right{}; ///< If each side has its own function: Right's, while `moves` is Left's.
  PythonRule play{};  ///< If this is missing, each move is itself the next position.
  PythonRule verdict{};
  PythonRule estimate{};
  PythonRule bounds{};
  PythonRule parts{};
  PythonRule gain{};
  PythonRule player{};
};

/// The rules of one game: the functions that the user passed, and each class of position met so
/// far. The first class decides whether the game is for points, and whether it is solved as a sum.
class GameRules {
public:
  /// `functions` maps the name of each rule to its function, or is empty for a game with methods.
  GameRules(py::handle first, py::dict functions, bool is_partisan, bool misere);

  /// Whether the first position was of this one's class.
  bool starts_like(py::handle position) const {
    return classes_.front().type.is(py::type::handle_of(position));
  }
  const detail::AnyPosition::Traits& traits() const { return traits_; }
  /// Records that `==` may ignore part of a position, so that the solver checks for that mistake.
  void distrust_equality() { traits_.has_plain_identity = false; }

  /// Inspects the position's class if it is new, and throws if its rules do not fit this game.
  const PositionClass& class_of(py::handle position) {
    return last_class_->type.is(py::type::handle_of(position)) ? *last_class_
                                                               : find_or_add_class(position);
  }
  /// Calls the rule that lists the moves. Only a partisan game looks at the side.
  py::object moves_of(py::handle position, Side side);
  /// If the rules are methods, positions of two classes are distinct even if they compare equal, as
  /// named tuples can.
  bool are_equal(py::handle one, py::handle other) const {
    return one.is(other) ||
           ((uses_functions_ || Py_TYPE(one.ptr()) == Py_TYPE(other.ptr())) && equals(one, other));
  }
  /// Whether a move is itself the next position or its parts, so that playing it calls no rule.
  bool has_free_moves() const {
    return uses_functions_ && (traits_.lists_parts || !traits_.has_parts);
  }
  /// Whether the variables that the rules read are known to be as they were at the first call.
  bool are_known_to_be_unchanged();
  void visit_references(const VisitReference& visit) const;

private:
  const PositionClass& find_or_add_class(py::handle position);
  PositionClass inspect_class(py::handle position) const;
  void add_class(PositionClass cls);

  py::dict functions_;
  bool uses_functions_ = !functions_.empty();
  bool misere_;
  detail::AnyPosition::Traits traits_{.has_plain_identity = true, .is_interpreted = true};
  std::deque<PositionClass> classes_;
  const PositionClass* last_class_ = nullptr;
  std::array<py::object, 2> side_names_;
  py::object are_variables_unchanged_; ///< Null until it is needed, and None if it cannot be told.
};

/// The name of a position's class, for messages.
inline std::string class_name(py::handle position) {
  return Py_TYPE(position.ptr())->tp_name;
}

} // namespace whowins::python
