// whowins.solve
#include "front/solve_options.hpp"
#include "python/bindings.hpp"
#include "python/interruptible.hpp"
#include "python/python_position.hpp"

#include <whowins/solver.hpp>

namespace whowins::python {
namespace {

py::list line_of(const PythonPosition& start, std::span<const std::uint32_t> moves) {
  py::list line;
  detail::AnyPosition::Pointer reached = start.clone();
  for (detail::AnyPosition::Pointer next; const std::uint32_t move : moves) {
    reached->list_moves();
    line.append(static_cast<PythonPosition&>(*reached).move(move));
    reached->play(move, next);
    reached.swap(next);
  }
  return line;
}

Limits limits_of(const Options& options) {
  const auto table = front::solve_options(*games::registry.front());
  Limits limits = front::limits_of(rules::Settings(table, options));
  limits.threads = 1; // Only one can run Python.
  return limits;
}

py::tuple solve_own(py::object game, bool misere, std::array<bool, 3> wanted,
                    const Options& options, std::optional<std::uint64_t> node_limit,
                    py::object callback) {
  Progress progress(std::move(callback));
  Limits limits = limits_of(options);
  limits.nodes = node_limit;
  limits.on_progress = [&progress](const Statistics& cost) { progress.reach(cost.nodes); };
  const auto [wants_moves, wants_line, wants_grundy] = wanted;
  PositionNumbers numbers(!misere && !wants_grundy, limits.memory);
  PythonPosition root(numbers, numbers.number(std::move(game)));
  const Analysis<std::uint32_t> found = detail::AnySolver(limits, {.misere = misere})
                                            .solve(root, {wants_moves, wants_line, wants_grundy});
  numbers.stop_watching();
  progress.reach(found.statistics.nodes);

  py::list moves;
  for (const auto& [move, verdict] : found.moves)
    moves.append(py::make_tuple(root.move(move), to_string(verdict)));
  const auto [nodes, seconds, table_bytes, threads] = found.statistics;
  return py::make_tuple(to_string(found.verdict), found.move ? root.move(*found.move) : py::none(),
                        moves, line_of(root, found.line), found.grundy,
                        to_string(found.stop_reason),
                        py::make_tuple(nodes, seconds, table_bytes, threads));
}

} // namespace

void bind_own_games(py::module_& module) {
  module.def("solve_own", solve_own);
}

} // namespace whowins::python
