// Finds the rules of a game that is written in Python, and refuses those that cannot be honoured.
// All of it needs the GIL.
#pragma once

#include "apps/python/collectable.hpp"

#include <whowins/detail/any_position.hpp>

#include <deque>

namespace whowins::python {

/// A way to ask something of a position.
class Rule {
public:
  enum class Form : std::uint8_t { Function, Method, Field };

  Rule() = default;
  /// `callee` is the function, or else the member's name.
  Rule(Form form, py::object callee) : form_(form), callee_(std::move(callee)) {}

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

/// The rules for the positions of one class.
struct Kind {
  py::object type{};
  Rule moves{};
  Rule play{}; ///< Without it, a move is the next position.
  Rule verdict{};
  Rule estimate{};
  Rule parts{};
  Rule gain{};
  Rule player{};
  /// The number of each position. Plain values of all classes share one such dictionary. Otherwise
  /// positions of two classes are distinct, although named tuples would compare equal.
  py::dict numbers{};
};

/// One game: the functions that were given, and the classes that play from one class has led to.
/// The first class says whether the game is for points, and whether it is solved as a sum.
class GameRules {
public:
  /// `functions` has the rules by name, or is empty for a game with methods.
  GameRules(py::handle first, py::dict functions, bool misere);

  /// Whether a question about this position, with these functions, is about this game.
  bool is_game_of(py::handle position, const py::dict& functions) const;
  const detail::AnyPosition::Traits& traits() const { return traits_; }
  /// For a position whose equality may leave something out.
  void doubt_identity() { traits_.has_plain_identity = false; }

  /// Throws if its class has a rule that this game cannot honour.
  const Kind& kind_of(py::handle position) {
    return latest_->type.is(py::type::handle_of(position)) ? *latest_ : other_kind_of(position);
  }
  /// The dictionary that has the position's number if it has one, or else a null handle.
  py::handle numbers_for(py::handle position) const;
  void show_references(const ShowReference& show) const;

private:
  const Kind& other_kind_of(py::handle position);
  Kind read_kind(py::handle position) const;
  void admit(Kind kind);

  py::dict functions_;
  bool misere_;
  detail::AnyPosition::Traits traits_{.has_plain_identity = true, .is_interpreted = true};
  std::deque<Kind> kinds_;
  const Kind* latest_ = nullptr;
};

/// The name of a position's class, for messages.
inline std::string class_name(py::handle position) {
  return Py_TYPE(position.ptr())->tp_name;
}

} // namespace whowins::python
