// What is known of the positions of a game that is written in Python. All of it needs the GIL.
#pragma once

#include "apps/python/game_rules.hpp"
#include "apps/python/process_watch.hpp"

#include <random>

namespace whowins::python {

/// The Python objects that one position holds. Those of one game are linked in a ring, so that the
/// collector can be shown them wherever the solver keeps the positions.
class HeldObjects {
public:
  /// Starts a ring.
  HeldObjects() = default;
  explicit HeldObjects(HeldObjects* ring) : previous_(ring), next_(ring->next_) {
    previous_->next_ = next_->previous_ = this;
  }
  ~HeldObjects() {
    previous_->next_ = next_;
    next_->previous_ = previous_;
  }
  HeldObjects(const HeldObjects&) = delete;
  HeldObjects& operator=(const HeldObjects&) = delete;

  void show_ring(const ShowReference& show) const {
    for (const HeldObjects* each = next_; each != this; each = each->next_)
      for (const py::object* held : {&each->game, &each->moves, &each->player})
        show(*held);
  }

  py::object game;   ///< Null if it is the one that the store has.
  py::object moves;  ///< A tuple, once they have been listed.
  py::object player; ///< Once it has been asked for.

private:
  HeldObjects* previous_ = this;
  HeldObjects* next_ = this;
};

/// Gives each distinct position of one game a number, which serves as its encoding. It keeps the
/// first of each, so that they are told apart by `==` and never by a hash alone.
///
/// A call into Python costs far more than a search does, so it also keeps what the moves of those
/// first positions lead to.
class PositionStore {
public:
  using Number = std::uint32_t;
  static constexpr Number unknown = UINT32_MAX;

  struct Facts {
    py::handle game; ///< The dictionary of numbers owns it.
    const Kind* kind;
    std::uint32_t move_count = unknown;
    std::uint32_t first_child = unknown;  ///< In `children`.
    std::uint32_t first_option = unknown; ///< In `options`.
    Verdict verdict = Verdict::Unknown;
  };

  PositionStore(GameRules game_rules, ProcessWatch& watch)
      : rules(std::move(game_rules)), watch_(watch) {}

  Number number(py::handle game);
  std::optional<Number> find(py::handle game) const;
  Facts& facts(Number number) { return facts_[number]; }
  Verdict ask_verdict(py::handle game);
  /// As a tuple.
  py::object list_moves(py::handle game);
  void set_move_count(Number number, std::uint32_t count);
  /// Returns the first of that many places, or `unknown` once too much has been kept.
  static std::uint32_t allot(std::vector<std::uint32_t>& places, std::uint32_t count);
  /// The few positions whose facts are to be checked before a question about `root`.
  std::vector<Number> choose_for_audit(Number root);
  void show_references(const ShowReference& show) const;

  GameRules rules;
  HeldObjects ring;
  std::vector<Number> children;
  std::vector<bool> kept_turns;                    ///< Beside `children`, as far as any is true.
  std::vector<std::optional<detail::Score>> gains; ///< Beside `children`, in a game that has any.
  std::vector<std::uint32_t> options;              ///< For each move, its place in `parts`.
  std::vector<Number> parts;                       ///< A count, and then that many.

private:
  std::deque<Facts> facts_;
  py::int_ next_number_{0};
  ProcessWatch& watch_;
  Number latest_root_ = unknown;
  Number latest_end_ = 0; ///< A position in which the game is over, if one has been met.
  std::size_t size_at_audit_ = 0;
  std::minstd_rand random_;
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
