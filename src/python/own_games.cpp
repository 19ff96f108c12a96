// whowins.Solver, table, verify and find_mistake.
#include "front/solve_options.hpp"
#include "python/bindings.hpp"
#include "python/interruptible.hpp"
#include "python/python_position.hpp"

#include <whowins/mistakes.hpp>
#include <whowins/table.hpp>

namespace whowins::python {
namespace {

/// What a solver or a table was given, and the positions that it has met.
class Workspace {
public:
  Workspace(bool misere, const Options& options, std::optional<std::uint64_t> node_limit,
            py::object callback)
      : progress_(std::move(callback)), limits_(limits_of(options, node_limit)), misere_(misere),
        store_(limits_.memory) {}

  const Limits& limits() const { return limits_; }
  Setup setup() const { return {.misere = misere_}; }
  PositionStore& store() { return store_; }
  PythonPosition::Context& context() { return context_; }
  void count_nodes(std::uint64_t nodes) { progress_.reach(nodes_before_ += nodes); }

  /// Makes the position's game the one that is asked about. `is_plain` is `has_plain_identity`.
  PythonPosition begin(py::object game, const py::dict& functions, bool is_plain,
                       bool allows_verdicts = true) {
    store_.watch().stop();
    store_.allow_verdicts(allows_verdicts && !misere_);
    const Kind& kind = store_.kind_of(game, functions);
    // The size of a Python object cannot be seen, so the store watches the process's memory too.
    context_.traits = {!!kind.verdict,    !!kind.estimate, !!kind.parts,
                       !!kind.gain,       !!kind.player,   sizeof(PythonPosition),
                       sizeof(PyObject*), is_plain,        true};
    return {context_, std::move(game), kind};
  }

  /// Holds the limits during the work. The answer may be put into Python's terms whatever they are.
  template <class Work>
  auto watched(Work work) {
    if (std::exchange(is_busy_, true))
      throw std::runtime_error("this Solver is answering another question");
    const auto end = [](Workspace* self) {
      self->store_.watch().stop();
      self->is_busy_ = false;
    };
    const std::unique_ptr<Workspace, decltype(end)> ending(this, end);
    store_.watch().start();
    return work();
  }

private:
  Limits limits_of(const Options& options, std::optional<std::uint64_t> node_limit) {
    static const auto table = front::solve_options(*games::registry.front());
    Limits limits = front::limits_of(rules::Settings(table, options));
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
  PositionStore store_;
  PythonPosition::Context context_{store_};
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

class OwnSolver : public Workspace {
public:
  using Workspace::Workspace;

  py::tuple solve(py::object game, const py::dict& functions, bool is_plain,
                  std::array<bool, 4> asked) {
    const Wanted wanted{asked[0], asked[1], asked[2], asked[3]};
    PythonPosition root = begin(std::move(game), functions, is_plain, !wanted.grundy);
    const Analysis<std::uint32_t> found = watched([&] { return solver_.solve(root, wanted); });
    count_nodes(found.statistics.nodes);
    py::list moves;
    for (const auto& [move, verdict] : found.moves)
      moves.append(py::make_tuple(root.move(move), to_string(verdict)));
    return py::make_tuple(to_string(found.verdict),
                          found.move ? root.move(*found.move) : py::none(), moves,
                          line_of(root, found.line), found.grundy, to_string(found.stop_reason),
                          as_tuple(found.statistics), found.value, found.length, found.line_is_best,
                          found.grundy_missing, found.move_values);
  }

  std::string strategy(py::object game, const py::dict& functions, bool is_plain) {
    PythonPosition root = begin(std::move(game), functions, is_plain);
    return watched([&] { return solver_.strategy(root); });
  }

  std::string_view verify(py::object game, const py::dict& functions, std::string_view strategy) {
    const PythonPosition root = begin(std::move(game), functions, false);
    return to_string(watched([&] { return detail::verify_any(root, strategy, setup().misere); }));
  }

  std::optional<py::str> find_mistake(py::object game, const py::dict& functions,
                                      std::size_t positions) {
    const PythonPosition root = begin(std::move(game), functions, false);
    const auto found =
        watched([&] { return detail::find_any_mistake(root, positions, setup().misere); });
    return found ? std::optional(text_of(found->description)) : std::nullopt;
  }

private:
  detail::AnySolver solver_{limits(), setup()};
};

class OwnTable : public Workspace {
public:
  using Workspace::Workspace;

  py::tuple fill(const py::list& starts, const py::dict& functions, bool is_plain) {
    if (!starts.empty()) {
      begin(starts[0], functions, is_plain);
      kind_ = &store().kind_of(starts[0], functions);
    }
    watched([&] {
      table_.fill([&](std::size_t index) {
        return index < starts.size()
                   ? std::make_unique<PythonPosition>(context(), starts[index],
                                                      store().kind_after(*kind_, starts[index]))
                   : nullptr;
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
    const bool is_game =
        kind_ != nullptr &&
        (!kind_->type || kind_->type.is(py::type::handle_of(game)) || py::hasattr(game, "moves"));
    const auto number =
        is_game ? store().find(game, store().kind_after(*kind_, game)) : std::nullopt;
    const auto index = number ? table_.find(PythonPosition(context(), *number)) : std::nullopt;
    if (!index)
      return py::none();
    const Row<std::uint32_t> row = table_.row(*index);
    return py::make_tuple(static_cast<int>(row.verdict), row.length, row.grundy, row.value,
                          row.grundy_missing.empty() ? py::object(py::none())
                                                     : py::str(row.grundy_missing));
  }

  py::object best_move(const py::object& game) {
    PythonPosition position(context(), game, store().kind_after(*kind_, game));
    const std::optional<std::uint32_t> move = table_.best_move(position);
    return move ? position.move(*move) : py::none();
  }

private:
  const Kind* kind_ = nullptr;
  detail::AnyTable table_{limits(), setup()};
};

} // namespace

void bind_own_games(py::module_& module) {
  const auto make = [] {
    return py::init<bool, const Options&, std::optional<std::uint64_t>, py::object>();
  };
  py::class_<OwnSolver>(module, "Solver")
      .def(make())
      .def("solve", &OwnSolver::solve)
      .def("strategy", &OwnSolver::strategy)
      .def("verify", &OwnSolver::verify)
      .def("find_mistake", &OwnSolver::find_mistake);
  py::class_<OwnTable>(module, "Table")
      .def(make())
      .def("fill", &OwnTable::fill)
      .def("positions", &OwnTable::positions)
      .def("row", &OwnTable::row)
      .def("best_move", &OwnTable::best_move);
}

} // namespace whowins::python
