// The native side of whowins.Solver, solve, canonical_form, verify and find_mistake.
#include "apps/python/python_position.hpp"
#include "apps/python/workspace.hpp"

#include <whowins/mistakes.hpp>
#include <whowins/solver.hpp>

#include <list>

namespace whowins::python {
namespace {

using detail::AnyPosition;

py::list line_of(const OwnGame& game, const AnyPosition& root,
                 std::span<const std::uint32_t> moves) {
  py::list line;
  AnyPosition::Pointer reached = moves.empty() ? nullptr : root.clone();
  for (AnyPosition::Pointer next; const std::uint32_t move : moves) {
    reached->list_moves();
    line.append(game.move_of(*reached, move));
    reached->play(move, next);
    reached.swap(next);
  }
  return line;
}

/// Makes Python's `Solution`.
py::object solution_of(const Analysis<std::uint32_t>& found, const OwnGame& game,
                       const AnyPosition& root) {
  const Package& types = package();
  py::list moves;
  for (const auto& [move, verdict] : found.moves)
    moves.append(py::make_tuple(game.move_of(root, move), types.verdict(verdict)));
  const py::object none = py::none();
  const py::object move = found.move ? game.move_of(root, *found.move) : none;
  const bool is_guess = found.verdict == Verdict::Unknown;
  return types.solution({types.verdict(found.verdict), is_guess ? none : move,
                         is_guess ? move : none, moves, line_of(game, root, found.line),
                         py::cast(found.grundy), text_or_none(to_string(found.stop_reason)),
                         types.statistics(found.statistics), py::cast(found.value),
                         py::cast(found.length), py::bool_(found.line_is_best),
                         text_or_none(found.grundy_missing), py::cast(found.move_values)});
}

/// A position, its rules, and the side to move if the game is partisan.
using Question = std::tuple<py::object, py::dict, std::optional<int>>;

/// Keeps a separate solver for each game, so that the results of one cannot affect another.
class OwnSolver : public Workspace {
public:
  using Workspace::Workspace;

  py::object solve(const Question& question, bool moves, bool line, bool grundy, bool length) {
    const Wanted wanted{.moves = moves, .line = line, .grundy = grundy, .length = length};
    return ask(question, Purpose::Solve, [&](KnownGame& known, AnyPosition& root) {
      const auto found =
          within_limits(*known.game, [&] { return known.solver.solve(root, wanted); });
      count_nodes(found.statistics.nodes);
      return solution_of(found, *known.game, root);
    });
  }

  std::string strategy(const Question& question) {
    return ask(question, Purpose::Solve, [&](KnownGame& known, AnyPosition& root) {
      return within_limits(*known.game, [&] { return known.solver.strategy(root); });
    });
  }

  CanonicalForm canonical_form(const Question& question) {
    return ask(question, Purpose::Solve, [&](KnownGame& known, AnyPosition& root) {
      return within_limits(*known.game, [&] { return known.solver.canonical_form(root); });
    });
  }

  std::string_view verify(const Question& question, std::string_view strategy) {
    return ask(question, Purpose::Check, [&](const KnownGame& known, const AnyPosition& root) {
      const Limits limits = limits_for(*known.game);
      return to_string(within_limits(
          *known.game, [&] { return detail::verify_any(root, strategy, setup().misere, limits); }));
    });
  }

  std::optional<py::str> find_mistake(const Question& question, std::size_t positions) {
    const auto check_signals = [] {
      const WithGil gil;
      raise_pending_signal();
    };
    return ask(question, Purpose::Check, [&](const KnownGame& known, const AnyPosition& root) {
      const auto found = within_limits(*known.game, [&] {
        return detail::find_any_mistake(root, positions, setup().misere, check_signals);
      });
      return found ? std::optional(text_of(found->description)) : std::nullopt;
    });
  }

  void visit_references(const VisitReference& visit) const {
    visit(callback());
    if (is_busy())
      return;
    for (const KnownGame& known : games_) {
      visit(known.functions);
      known.game->visit_references(visit);
    }
  }

private:
  /// Each new function object counts as a new game, so a loop that passes a lambda would fill the
  /// memory without this bound.
  static constexpr std::size_t max_games = 64;

  struct KnownGame {
    py::dict functions;
    bool is_partisan;
    std::unique_ptr<OwnGame> game;
    detail::AnySolver solver;

    bool is_asked_by(const Question& question) const {
      const auto& [position, given, side] = question;
      std::size_t same = 0;
      for (const auto [name, function] : given)
        same += function.ptr() == PyDict_GetItem(functions.ptr(), name.ptr()) ? 1 : 0;
      return same == given.size() && same == functions.size() && side.has_value() == is_partisan &&
             game->starts_like(position) && game->has_current_rules();
    }
  };

  /// Destroying a game can start the garbage collector, which walks `games_`, so unlink it first.
  void forget(std::list<KnownGame>::iterator game) {
    std::list<KnownGame> forgotten;
    forgotten.splice(forgotten.end(), games_, game);
  }

  /// Finds or makes the game that this question is about, and puts it first.
  KnownGame& game_for(const Question& question, Purpose purpose) {
    const auto found = std::ranges::find_if(
        games_, [&](const KnownGame& known) { return known.is_asked_by(question); });
    if (found != games_.end()) {
      games_.splice(games_.begin(), games_, found);
      return games_.front();
    }
    const auto& [position, functions, side] = question;
    std::unique_ptr<OwnGame> game =
        new_game(py::list(py::make_tuple(position)), functions, side.has_value(), purpose);
    detail::AnySolver solver(limits_for(*game), setup());
    if (game->is_compiled()) // Numba takes variables as constants.
      solver.assume_fixed_rules();
    games_.push_front({functions, side.has_value(), std::move(game), std::move(solver)});
    if (games_.size() > max_games)
      forget(std::prev(games_.end()));
    return games_.front();
  }

  template <class Answer>
  std::invoke_result_t<Answer, KnownGame&, AnyPosition&> ask(const Question& question,
                                                             Purpose purpose, Answer answer) {
    const ExclusiveUse use(*this);
    KnownGame& known = game_for(question, purpose);
    try {
      const AnyPosition::Pointer root = known.game->position_of(std::get<0>(question));
      root->set_side(Side(std::get<2>(question).value_or(0)));
      return answer(known, *root);
    } catch (const RulesChanged&) {
      forget(games_.begin());
      throw;
    }
  }

  std::list<KnownGame> games_; ///< The most recently used game comes first.
};

} // namespace

void bind_own_solver(py::module_& module) {
  bind_workspace<OwnSolver>(module, "Solver")
      .def("solve", &OwnSolver::solve)
      .def("strategy", &OwnSolver::strategy)
      .def("canonical_form", &OwnSolver::canonical_form)
      .def("verify", &OwnSolver::verify)
      .def("find_mistake", &OwnSolver::find_mistake);
}

} // namespace whowins::python
