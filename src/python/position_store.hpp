// What is known of the positions of a game that is written in Python. All of it needs the GIL.
#pragma once

#include "python/process_watch.hpp"

#include <whowins/detail/score.hpp>

#include <deque>

namespace whowins::python {

/// A rule of a game: a method of its positions, or a function that takes one.
class Rule {
public:
  Rule() = default;
  static Rule method(py::handle game, const char* name);
  static Rule function(py::handle callee) {
    return {callee.is_none() ? py::object() : py::reinterpret_borrow<py::object>(callee), false};
  }

  explicit operator bool() const { return !!callee_; }
  bool is(const Rule& other) const { return callee_.is(other.callee_); }
  py::object operator()(py::handle game, py::handle move = {}) const {
    const std::array arguments{game.ptr(), move.ptr()};
    const std::size_t count = move ? 2 : 1;
    return owned(call_python(is_method_ ? PyObject_VectorcallMethod : PyObject_Vectorcall,
                             callee_.ptr(), arguments.data(), count, nullptr));
  }

private:
  Rule(py::object callee, bool is_method) : callee_(std::move(callee)), is_method_(is_method) {}

  py::object callee_;
  bool is_method_ = false;
};

/// The positions of one class, or the plain values of one set of functions.
struct Kind {
  py::object type{}; ///< Null for plain values.
  Rule moves{};
  Rule play{}; ///< Without it, a move is the next position.
  Rule verdict{};
  Rule estimate{};
  Rule parts{};
  Rule gain{};
  Rule player{};
  py::dict numbers{};
};

/// Gives each distinct position a number, which serves as its encoding. It keeps the first of each,
/// so that they are told apart by `==` and never by a hash alone. Positions of different classes
/// are always distinct, although named tuples would compare equal.
///
/// A call into Python costs far more than a search does, so it also keeps what the moves of those
/// first positions lead to.
class PositionStore {
public:
  using Number = std::uint32_t;
  static constexpr Number unknown = UINT32_MAX;

  struct Facts {
    py::object game;
    const Kind* kind;
    std::uint32_t move_count = unknown;
    std::uint32_t first_child = unknown;  ///< In `children`.
    std::uint32_t first_option = unknown; ///< In `options`.
    std::uint32_t player = 0;
    Verdict verdict = Verdict::Unknown;
  };

  explicit PositionStore(std::size_t memory) : watch_(memory) {}

  ProcessWatch& watch() { return watch_; }
  /// In a sum or in misère play, a `verdict()` would have no meaning.
  void allow_verdicts(bool allows) { allows_verdicts_ = allows; }
  /// `functions` has the rules by name, or is empty for a game with methods.
  const Kind& kind_of(py::handle game, const py::dict& functions);
  /// Of a position that one of this kind has led to.
  const Kind& kind_after(const Kind& before, py::handle game) {
    return !before.type || before.type.is(py::type::handle_of(game)) ? before : kind_of_class(game);
  }
  Number number(py::object game, const Kind& kind);
  std::optional<Number> find(py::handle game, const Kind& kind) const;
  Facts& facts(Number number) { return facts_[number]; }
  /// As a tuple.
  py::object list_moves(py::handle game, const Kind& kind);
  /// Returns the first of that many places, or `unknown` once too much has been kept.
  static std::uint32_t allot(std::vector<std::uint32_t>& places, std::uint32_t count);

  std::vector<Number> children;
  std::vector<std::optional<detail::Score>> gains; ///< Beside `children`, in a game that has any.
  std::vector<std::uint32_t> options;              ///< For each move, its place in `parts`.
  std::vector<Number> parts;                       ///< A count, and then that many.

private:
  const Kind& kind_of_class(py::handle game);
  const Kind& added(Kind kind);

  std::deque<Kind> kinds_;
  std::deque<Facts> facts_;
  py::dict players_;
  py::int_ next_number_{0};
  bool allows_verdicts_ = true;
  ProcessWatch watch_;
};

/// Calls `visit` with each item.
template <class Visit>
void iterate(py::handle items, Visit visit) {
  const py::object iterator = owned(call_python(PyObject_GetIter, items.ptr()));
  while (PyObject* const item = call_python(PyIter_Next, iterator.ptr()))
    visit(owned(item));
  if (PyErr_Occurred() != nullptr)
    throw py::error_already_set();
}

} // namespace whowins::python
