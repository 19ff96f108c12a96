#pragma once

#include "apps/python/collectable.hpp"

#include <whowins/detail/expander.hpp>

namespace whowins::python {

class ProcessWatch;

/// Converts between Python's objects and the solver's positions, for one game. Its rules are either
/// called through the interpreter, or compiled. Everything here needs the GIL.
class OwnGame {
public:
  using Index = detail::Expander::Index;

  virtual ~OwnGame() = default;

  /// Whether its positions and its expanders work without the GIL.
  virtual bool is_compiled() const = 0;
  /// Whether a question about this position, with the same rules, is about this game.
  virtual bool starts_like(py::handle position) const = 0;
  /// False if it holds code that its functions have since replaced.
  virtual bool has_current_rules() const { return true; }
  virtual detail::AnyPosition::Pointer position_of(py::handle position) = 0;
  /// The position must have listed its moves.
  virtual py::object move_of(const detail::AnyPosition& position, std::uint32_t move) const = 0;

  // For a table, and an expander that `make_expander` has made.
  virtual std::unique_ptr<detail::Expander> make_expander(bool splits) = 0;
  virtual void add_starts(const py::list& starts, detail::Expander& rows) = 0;
  virtual Index find(py::handle position, const detail::Expander& rows) const = 0;
  virtual py::object position_at(Index index, const detail::Expander& rows) const = 0;

  virtual void visit_references(const VisitReference& visit) const = 0;
};

enum class Purpose : std::uint8_t { Solve, Tabulate, Check };

/// What is asked of a game's rules.
struct Use {
  Purpose purpose;
  bool is_partisan;
  bool misere;
};

/// `functions` maps the name of each rule to its function, or is empty for a game with methods.
std::unique_ptr<OwnGame> interpreted_game(const py::list& starts, const py::dict& functions,
                                          Use use, ProcessWatch& watch);
/// Null unless the rules are one function under `numba.njit`, which can be called without Python.
std::unique_ptr<OwnGame> compiled_game(const py::list& starts, const py::dict& functions);

} // namespace whowins::python
