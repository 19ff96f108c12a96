// whowins.Solver, table, verify and find_mistake.
#include "apps/python/bindings.hpp"
#include "apps/python/interruptible.hpp"
#include "apps/python/python_position.hpp"
#include "apps/solve_options.hpp"

#include <whowins/mistakes.hpp>
#include <whowins/table.hpp>

#include <list>

namespace whowins::python {
namespace {

/// What a solver or a table was given. Its limits and its progress span all of its games.
class Workspace {
public:
  Workspace(bool misere, const Options& options, std::optional<std::uint64_t> node_limit,
            py::object callback)
      : progress_(std::move(callback)), limits_(limits_of(options, node_limit)), misere_(misere) {}

protected:
  /// A question has the workspace to itself, from before it looks at its position until its answer
  /// is in Python's terms. Any call into Python lets another thread run, and try to ask one too.
  class Turn {
  public:
    explicit Turn(Workspace& workspace) : workspace_(workspace) {
      if (std::exchange(workspace_.is_busy_, true))
        throw std::runtime_error("this Solver is answering another question");
    }
    ~Turn() { workspace_.is_busy_ = false; }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    /// Holds the limits during the work. Its answer can be converted whatever they are.
    template <class Work>
    auto within_limits(Work work) const {
      const ProcessWatch::Scope scope(workspace_.watch_);
      return work();
    }

  private:
    Workspace& workspace_;
  };

  const Limits& limits() const { return limits_; }
  Setup setup() const { return {.misere = misere_}; }
  std::unique_ptr<PositionStore> new_store(py::handle first, const py::dict& functions) {
    return std::make_unique<PositionStore>(GameRules(first, functions, misere_), watch_);
  }
  void count_nodes(std::uint64_t nodes) { progress_.reach(nodes_before_ += nodes); }
  py::handle callback() const { return progress_.callback(); }
  /// While it answers, it is in use and cannot be garbage, so the collector need not walk it.
  bool is_busy() const { return is_busy_; }

private:
  Limits limits_of(const Options& options, std::optional<std::uint64_t> node_limit) {
    static const auto table = apps::solve_options(*games::registry.front());
    Limits limits = apps::limits_of(input::Settings(table, options));
    limits.threads = 1; // Only one can run Python.
    limits.nodes = node_limit;
    limits.on_progress = [this](const Statistics& cost) {
      progress_.reach(nodes_before_ + cost.nodes);
    };
    return limits;
  }

  std::uint64_t nodes_before_ = 0; ///< Of the earlier questions.
  Progress progress_;
  Limits limits_;
  bool misere_;
  bool is_busy_ = false;
  ProcessWatch watch_{limits_.memory};
};

py::tuple as_tuple(const Statistics& cost) {
  return py::make_tuple(cost.nodes, cost.seconds, cost.table_bytes, cost.threads);
}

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

/// Each game has a solver of its own, so nothing that is learnt of one can bear on another.
class OwnSolver : public Workspace {
public:
  using Workspace::Workspace;

  py::tuple solve(const py::object& game, const py::dict& functions, bool is_plain,
                  std::array<bool, 4> asked) {
    const Wanted wanted{asked[0], asked[1], asked[2], asked[3]};
    return ask(game, functions, is_plain,
               [&](const Turn& turn, detail::AnySolver& solver, PythonPosition& root) {
                 const auto found = turn.within_limits([&] { return solver.solve(root, wanted); });
                 count_nodes(found.statistics.nodes);
                 return converted(found, root);
               });
  }

  std::string strategy(const py::object& game, const py::dict& functions, bool is_plain) {
    return ask(game, functions, is_plain,
               [](const Turn& turn, detail::AnySolver& solver, PythonPosition& root) {
                 return turn.within_limits([&] { return solver.strategy(root); });
               });
  }

  std::string_view verify(const py::object& game, const py::dict& functions,
                          std::string_view strategy) {
    return ask(game, functions, false, [&](const Turn& turn, auto&, const PythonPosition& root) {
      return to_string(turn.within_limits(
          [&] { return detail::verify_any(root, strategy, setup().misere, limits()); }));
    });
  }

  std::optional<py::str> find_mistake(const py::object& game, const py::dict& functions,
                                      std::size_t positions) {
    return ask(game, functions, false, [&](const Turn& turn, auto&, const PythonPosition& root) {
      const auto found = turn.within_limits(
          [&] { return detail::find_any_mistake(root, positions, setup().misere); });
      return found ? std::optional(text_of(found->description)) : std::nullopt;
    });
  }

  void show_references(const ShowReference& show) const {
    show(callback());
    if (is_busy())
      return;
    for (const KnownGame& known : games_)
      known.store->show_references(show);
  }

private:
  /// A new function makes a new game, so without a bound a loop of questions would fill the memory.
  static constexpr std::size_t most_games = 64;

  struct KnownGame {
    std::unique_ptr<PositionStore> store;
    detail::AnySolver solver;
  };

  /// Destroying a game can start a collection, so the game leaves the list first.
  void forget(std::list<KnownGame>::iterator game) {
    std::list<KnownGame> forgotten;
    forgotten.splice(forgotten.end(), games_, game);
  }

  template <class Answer>
  std::invoke_result_t<Answer, const Turn&, detail::AnySolver&, PythonPosition&>
  ask(const py::object& game, const py::dict& functions, bool is_plain, Answer answer) {
    const Turn turn(*this);
    const auto found = std::ranges::find_if(games_, [&](const KnownGame& known) {
      return known.store->rules.is_game_of(game, functions);
    });
    if (found != games_.end())
      games_.splice(games_.begin(), games_, found);
    else
      games_.push_front({new_store(game, functions), {limits(), setup()}});
    if (games_.size() > most_games)
      forget(std::prev(games_.end()));
    auto& [store, solver] = games_.front();
    if (!is_plain)
      store->rules.doubt_identity();
    try {
      PythonPosition root(*store, game);
      return answer(turn, solver, root);
    } catch (const RulesChanged&) {
      forget(games_.begin());
      throw;
    }
  }

  static py::tuple converted(const Analysis<std::uint32_t>& found, const PythonPosition& root) {
    py::list moves;
    for (const auto& [move, verdict] : found.moves)
      moves.append(py::make_tuple(root.move(move), to_string(verdict)));
    return py::make_tuple(to_string(found.verdict),
                          found.move ? root.move(*found.move) : py::none(), moves,
                          line_of(root, found.line), found.grundy, to_string(found.stop_reason),
                          as_tuple(found.statistics), found.value, found.length, found.line_is_best,
                          found.grundy_missing, found.move_values);
  }

  std::list<KnownGame> games_; ///< The one that was last asked about comes first.
};

class OwnTable : public Workspace {
public:
  using Workspace::Workspace;

  py::tuple fill(const py::list& starts, const py::dict& functions, bool is_plain) {
    const Turn turn(*this);
    if (!starts.empty())
      store_ = new_store(starts[0], functions);
    if (store_ && !is_plain)
      store_->rules.doubt_identity();
    turn.within_limits([&] {
      table_.fill([&](std::size_t index) {
        return index < starts.size() ? start_at(starts[index]) : nullptr;
      });
    });
    count_nodes(table_.statistics().nodes);
    return py::make_tuple(table_.size(), to_string(table_.stop_reason()),
                          as_tuple(table_.statistics()));
  }

  py::list positions() const {
    py::list all;
    for (std::size_t index = 0; index < table_.size(); ++index)
      all.append(static_cast<const PythonPosition&>(table_.position(index)).game());
    return all;
  }

  /// None if it has no such position.
  py::object row(py::handle game) {
    const auto number = store_ ? store_->find(game) : std::nullopt;
    const auto index = number ? table_.find(PythonPosition(*store_, *number)) : std::nullopt;
    if (!index)
      return py::none();
    const Row<std::uint32_t> row = table_.row(*index);
    return py::make_tuple(static_cast<int>(row.verdict), row.length, row.grundy, row.value,
                          row.grundy_missing.empty() ? py::object(py::none())
                                                     : py::str(row.grundy_missing));
  }

  py::object best_move(const py::object& game) {
    PythonPosition position(*store_, game);
    const std::optional<std::uint32_t> move = table_.best_move(position);
    return move ? position.move(*move) : py::none();
  }

  void show_references(const ShowReference& show) const {
    show(callback());
    if (store_ && !is_busy())
      store_->show_references(show);
  }

private:
  detail::AnyPosition::Pointer start_at(const py::object& game) {
    if (store_->rules.traits().has_gain && !store_->rules.kind_of(game).gain)
      throw py::value_error(
          "the starts of a table must be of one game, but the first has gain(), and " +
          class_name(game) + " has none");
    return std::make_unique<PythonPosition>(*store_, game);
  }

  std::unique_ptr<PositionStore> store_; ///< Null if there is no start.
  detail::AnyTable table_{limits(), setup()};
};

} // namespace

void bind_own_games(py::module_& module) {
  const auto make = [] {
    return py::init<bool, const Options&, std::optional<std::uint64_t>, py::object>();
  };
  py::class_<OwnSolver>(module, "Solver", py::is_final(), collectable<OwnSolver>())
      .def(make())
      .def("solve", &OwnSolver::solve)
      .def("strategy", &OwnSolver::strategy)
      .def("verify", &OwnSolver::verify)
      .def("find_mistake", &OwnSolver::find_mistake);
  py::class_<OwnTable>(module, "Table", py::is_final(), collectable<OwnTable>())
      .def(make())
      .def("fill", &OwnTable::fill)
      .def("positions", &OwnTable::positions)
      .def("row", &OwnTable::row)
      .def("best_move", &OwnTable::best_move);
}

} // namespace whowins::python
