// The native side of whowins.Solver, solve, canonical_form, verify and find_mistake.
#include "apps/python/workspace.hpp"

#include <whowins/mistakes.hpp>
#include <whowins/solver.hpp>

#include <list>

namespace whowins::python {
namespace {

py::list line_of(const PythonPosition& start, std::span<const std::uint32_t> moves) {
  py::list line;
  detail::AnyPosition::Pointer reached = start.clone();
  for (detail::AnyPosition::Pointer next; const std::uint32_t move : moves) {
    line.append(static_cast<PythonPosition&>(*reached).move(move));
    reached->play(move, next);
    reached.swap(next);
  }
  return line;
}

py::object text_or_none(std::string_view text) {
  return text.empty() ? py::object(py::none()) : py::str(text);
}

/// The fields of Python's `Solution`, by name.
py::dict solution_fields(const Analysis<std::uint32_t>& found, const PythonPosition& root) {
  using namespace py::literals;
  py::list moves;
  for (const auto& [move, verdict] : found.moves)
    moves.append(py::make_tuple(root.move(move), to_string(verdict)));
  const py::object move = found.move ? root.move(*found.move) : py::none();
  const bool is_guess = found.verdict == Verdict::Unknown;
  return py::dict(
      "verdict"_a = to_string(found.verdict), "best_move"_a = is_guess ? py::none() : move,
      "guess"_a = is_guess ? move : py::none(), "moves"_a = moves,
      "line"_a = line_of(root, found.line), "grundy"_a = found.grundy,
      "stop_reason"_a = text_or_none(to_string(found.stop_reason)),
      "statistics"_a = fields_of(found.statistics), "value"_a = found.value,
      "length"_a = found.length, "line_is_best"_a = found.line_is_best,
      "grundy_missing"_a = text_or_none(found.grundy_missing), "move_values"_a = found.move_values);
}

/// A position, its rules, the side to move if the game is partisan, and whether `==` is known to
/// compare all of the position.
using Question = std::tuple<py::object, py::dict, std::optional<int>, bool>;

/// Keeps a separate solver for each game, so that the results of one cannot affect another.
class OwnSolver : public Workspace {
public:
  using Workspace::Workspace;

  py::dict solve(const Question& question, bool moves, bool line, bool grundy, bool length) {
    const Wanted wanted{.moves = moves, .line = line, .grundy = grundy, .length = length};
    return ask(question,
               [&](const ExclusiveUse& use, detail::AnySolver& solver, PythonPosition& root) {
                 const auto found = use.within_limits([&] { return solver.solve(root, wanted); });
                 count_nodes(found.statistics.nodes);
                 return solution_fields(found, root);
               });
  }

  std::string strategy(const Question& question) {
    return ask(question,
               [](const ExclusiveUse& use, detail::AnySolver& solver, PythonPosition& root) {
                 return use.within_limits([&] { return solver.strategy(root); });
               });
  }

  CanonicalForm canonical_form(const Question& question) {
    return ask(question,
               [](const ExclusiveUse& use, detail::AnySolver& solver, PythonPosition& root) {
                 return use.within_limits([&] { return solver.canonical_form(root); });
               });
  }

  std::string_view verify(const Question& question, std::string_view strategy) {
    return ask(question, [&](const ExclusiveUse& use, auto&, const PythonPosition& root) {
      return to_string(use.within_limits(
          [&] { return detail::verify_any(root, strategy, setup().misere, limits()); }));
    });
  }

  std::optional<py::str> find_mistake(const Question& question, std::size_t positions) {
    return ask(question, [&](const ExclusiveUse& use, auto&, const PythonPosition& root) {
      const auto found = use.within_limits(
          [&] { return detail::find_any_mistake(root, positions, setup().misere); });
      return found ? std::optional(text_of(found->description)) : std::nullopt;
    });
  }

  void visit_references(const VisitReference& visit) const {
    visit(callback());
    if (is_busy())
      return;
    for (const KnownGame& known : games_)
      known.store->visit_references(visit);
  }

private:
  /// Each new function object counts as a new game, so a loop that passes a lambda would fill the
  /// memory without this bound.
  static constexpr std::size_t max_games = 64;

  struct KnownGame {
    std::unique_ptr<PositionStore> store;
    detail::AnySolver solver;
  };

  /// Destroying a game can start the garbage collector, which walks `games_`, so unlink it first.
  void forget(std::list<KnownGame>::iterator game) {
    std::list<KnownGame> forgotten;
    forgotten.splice(forgotten.end(), games_, game);
  }

  /// Finds or makes the game that this question is about, and calls `answer` with its solver.
  template <class Answer>
  std::invoke_result_t<Answer, const ExclusiveUse&, detail::AnySolver&, PythonPosition&>
  ask(const Question& question, Answer answer) {
    const auto& [game, functions, side, is_plain] = question;
    const ExclusiveUse use(*this);
    const auto found = std::ranges::find_if(games_, [&](const KnownGame& known) {
      return known.store->rules.is_game_of(game, functions, side.has_value());
    });
    if (found != games_.end())
      games_.splice(games_.begin(), games_, found);
    else
      games_.push_front({new_store(game, functions, side.has_value()), {limits(), setup()}});
    if (games_.size() > max_games)
      forget(std::prev(games_.end()));
    auto& [store, solver] = games_.front();
    if (!is_plain)
      store->rules.distrust_equality();
    try {
      PythonPosition root(*store, game);
      root.set_side(Side(side.value_or(0)));
      return answer(use, solver, root);
    } catch (const RulesChanged&) {
      forget(games_.begin());
      throw;
    }
  }

  std::list<KnownGame> games_; ///< The most recently used game comes first.
};

} // namespace

void bind_own_solver(py::module_& module) {
  using namespace py::literals;
  bind_workspace<OwnSolver>(module, "Solver")
      .def("solve", &OwnSolver::solve, "question"_a, py::kw_only(), "moves"_a, "line"_a, "grundy"_a,
           "length"_a)
      .def("strategy", &OwnSolver::strategy)
      .def("canonical_form", &OwnSolver::canonical_form)
      .def("verify", &OwnSolver::verify)
      .def("find_mistake", &OwnSolver::find_mistake);
}

} // namespace whowins::python
