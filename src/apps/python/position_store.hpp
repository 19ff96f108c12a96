// Interns the positions of a game that is written in Python, and caches the results of its rules.
// Here `game` means a position as a Python object. Everything here needs the GIL.
#pragma once

#include "apps/python/game_rules.hpp"
#include "apps/python/process_watch.hpp"

#include <whowins/detail/growing_array.hpp>
#include <whowins/detail/hash_index.hpp>

#include <random>

namespace whowins::python {

/// The Python objects that one position holds. All instances for one game form a circular doubly
/// linked list, so that the garbage collector can visit them wherever the positions are stored.
class HeldObjects {
public:
  /// Makes the head of an empty list.
  HeldObjects() = default;
  explicit HeldObjects(HeldObjects* head) : previous_(head), next_(head->next_) {
    previous_->next_ = next_->previous_ = this;
  }
  ~HeldObjects() {
    previous_->next_ = next_;
    next_->previous_ = previous_;
  }
  HeldObjects(const HeldObjects&) = delete;
  HeldObjects& operator=(const HeldObjects&) = delete;

  void visit_list(const VisitReference& visit) const {
    for (const HeldObjects* each = next_; each != this; each = each->next_)
      for (const py::object* held : {&each->game, &each->moves, &each->player})
        visit(*held);
  }

  py::object game;   ///< Null if the position stands for the store's representative.
  py::object moves;  ///< A tuple, or null until the moves are listed.
  py::object player; ///< Null until the rule `player` is called.

private:
  HeldObjects* previous_ = this;
  HeldObjects* next_ = this;
};

/// Gives each distinct position of one game a number, which serves as its encoding. The first
/// object seen for each is kept as its representative, so that positions are compared by `==` and
/// never by a hash alone.
///
/// A call into Python costs far more than the rest of a search node, so the store also caches where
/// the moves of the representatives lead.
class PositionStore {
public:
  using Number = std::uint32_t;
  static constexpr Number unknown = UINT32_MAX;

  struct Facts {
    py::handle game; ///< The representative, to which the store holds a reference.
    std::uint32_t move_count = unknown;
    std::uint32_t first_child = unknown; ///< The first move's slot in `children`.
    std::uint32_t first_split = unknown; ///< The first move's slot in `splits`.
    Verdict verdict = Verdict::Unknown;
  };

  /// A table plays each move once, so its store needs no cache of them.
  PositionStore(GameRules game_rules, ProcessWatch& watch, bool caches_moves)
      : rules(std::move(game_rules)), watch_(watch), caches_moves_(caches_moves) {}
  PositionStore(const PositionStore&) = delete;
  PositionStore& operator=(const PositionStore&) = delete;
  ~PositionStore();

  /// Returns the position's number, and assigns the next one if the position is new. A partisan
  /// position takes two: this even one with Left to move, and the next with Right to move.
  Number intern(py::handle game);
  /// `unknown` if the position is new.
  Number find(py::handle game) const { return find(game, hash_of(game)); }
  /// Valid until the next call of `intern`.
  Facts& facts(Number number) { return facts_[number]; }
  /// Calls the rule `bounds` once for each position.
  detail::Bounds bounds(Number number);
  /// Calls the rule `verdict`, bypassing the cache.
  Verdict ask_verdict(py::handle game);
  /// Calls the rule `moves`, and returns the result as a tuple.
  py::object list_moves(py::handle game, Side side = Side::Left);
  /// Checks an option that `splits` gave for that position, and returns it as a tuple.
  py::object parts_in(py::object option, py::handle game);
  /// Collects what a rule has returned, within the limits, since it may have no end.
  py::object tuple_of(py::object listed);
  void set_move_count(Number number, std::uint32_t count);
  /// Appends `count` slots and returns the index of the first, or `unknown` if the cache is full.
  std::uint32_t allocate_slots(std::vector<std::uint32_t>& slots, std::uint32_t count) const;
  /// The few positions whose facts are to be checked before a question about `root`.
  std::vector<Number> choose_for_audit(Number root);
  void visit_references(const VisitReference& visit) const;

  GameRules rules;
  HeldObjects held_objects; ///< The head of the list.

  // The cache of moves. A position has consecutive slots in `children` and in `splits`, one for
  // each move. A slot holds `unknown` until it is filled.
  std::vector<Number> children;
  std::vector<bool> kept_turns;                    ///< Parallel to `children`; false past its end.
  std::vector<std::optional<detail::Score>> gains; ///< Parallel to `children`; grown on demand.
  std::vector<std::uint32_t> splits;               ///< Where each move's record starts in `parts`.
  std::vector<Number> parts;                       ///< Records: a count, then that many parts.

private:
  static std::uint64_t hash_of(py::handle game);
  Number find(py::handle game, std::uint64_t hash) const;

  detail::GrowingArray<Facts> facts_;
  detail::HashIndex index_;
  std::vector<std::optional<detail::Bounds>> bounds_; ///< Grown on demand.
  ProcessWatch& watch_;
  bool caches_moves_;
  Number last_root_ = unknown;
  Number last_terminal_ = 0; ///< A position in which the game is over, if one has been met.
  std::size_t size_at_audit_ = 0;
  std::minstd_rand random_;
};

/// Converts a Python integer. One that is beyond all scores becomes `unbounded`, with its sign.
detail::Score score_of(py::handle integer);

/// Calls `visit` with each item of a Python iterable.
template <class Visit>
void iterate(py::handle items, Visit visit) {
  const py::object iterator = owned(call_python(PyObject_GetIter, items.ptr()));
  while (PyObject* const item = call_python(PyIter_Next, iterator.ptr()))
    visit(owned(item));
  if (PyErr_Occurred() != nullptr)
    throw py::error_already_set();
}

} // namespace whowins::python
