// A game whose rules are called through the interpreter.
#include "apps/python/own_game.hpp"
#include "apps/python/package.hpp"
#include "apps/python/python_expander.hpp"

namespace whowins::python {
namespace {

class InterpretedGame final : public OwnGame {
public:
  InterpretedGame(GameRules rules, ProcessWatch& watch, bool caches_moves)
      : store_(std::move(rules), watch, caches_moves) {}

  bool is_compiled() const override { return false; }
  bool starts_like(py::handle position) const override {
    return store_.rules.starts_like(position);
  }
  detail::AnyPosition::Pointer position_of(py::handle position) override {
    return std::make_unique<PythonPosition>(store_, py::reinterpret_borrow<py::object>(position));
  }
  py::object move_of(const detail::AnyPosition& position, std::uint32_t move) const override {
    return static_cast<const PythonPosition&>(position).move(move);
  }

  std::unique_ptr<detail::Expander> make_expander(bool splits) override {
    return std::make_unique<PythonExpander>(store_, splits || store_.rules.traits().lists_parts);
  }
  void add_starts(const py::list& starts, detail::Expander& rows) override {
    for (const py::handle start : starts) {
      if (store_.rules.traits().has_gain && !store_.rules.class_of(start).gain)
        throw py::value_error(
            "the starts of a table must be of one game, but the first has gain(), and " +
            class_name(start) + " has none");
      static_cast<PythonExpander&>(rows).add_number(store_.intern(start));
    }
  }
  Index find(py::handle position, const detail::Expander& rows) const override {
    return static_cast<const PythonExpander&>(rows).find_number(store_.find(position));
  }
  py::object position_at(Index index, const detail::Expander& rows) const override {
    return py::reinterpret_borrow<py::object>(
        store_.facts(static_cast<const PythonExpander&>(rows).number_at(index)).game);
  }

  void visit_references(const VisitReference& visit) const override {
    store_.visit_references(visit);
  }

private:
  mutable PositionStore store_;
};

} // namespace

std::unique_ptr<OwnGame> interpreted_game(const py::list& starts, const py::dict& functions,
                                          Use use, ProcessWatch& watch) {
  GameRules rules(starts[0], functions, use.is_partisan, use.misere);
  // The first and the last start are the ones that are checked for mistakes.
  for (const std::size_t place : {std::size_t{0}, starts.size() - 1})
    if (use.purpose == Purpose::Check || !package().is_plain(starts[place]).cast<bool>())
      rules.distrust_equality();
  return std::make_unique<InterpretedGame>(std::move(rules), watch,
                                           use.purpose != Purpose::Tabulate);
}

} // namespace whowins::python
