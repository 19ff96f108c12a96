#pragma once

#include "apps/python/bindings.hpp"
#include "apps/python/interruptible.hpp"
#include "apps/python/own_game.hpp"
#include "apps/python/package.hpp"
#include "apps/python/process_watch.hpp"
#include "apps/solve_options.hpp"

#include <whowins/analysis.hpp>

namespace whowins::python {

/// What Python's `Solver` and `Table` share: the arguments that they were made with, and the lock
/// that allows one question at a time.
class Workspace {
public:
  Workspace(bool misere, const Options& options, std::optional<std::uint64_t> node_limit,
            py::object callback)
      : progress_(std::move(callback)), limits_(limits_of(options, node_limit)), misere_(misere) {}

protected:
  /// Locks the workspace for a whole question, including the conversion of its position and answer.
  /// The GIL is not enough, since any call into Python can let another thread run and ask too.
  class ExclusiveUse {
  public:
    explicit ExclusiveUse(Workspace& workspace) : workspace_(workspace) {
      if (std::exchange(workspace_.is_busy_, true))
        throw std::runtime_error("this Solver is answering another question");
    }
    ~ExclusiveUse() { workspace_.is_busy_ = false; }
    ExclusiveUse(const ExclusiveUse&) = delete;
    ExclusiveUse& operator=(const ExclusiveUse&) = delete;

  private:
    Workspace& workspace_;
  };

  /// The limits hold only during `work`, so that converting its answer is never cut short. For a
  /// compiled game it runs without the GIL.
  template <class Work>
  auto within_limits(const OwnGame& game, Work work) {
    if (game.is_compiled()) {
      const WithoutGil released;
      return work();
    }
    const ProcessWatch::Scope scope(watch_);
    return work();
  }

  Limits limits_for(const OwnGame& game) const {
    Limits limits = limits_;
    limits.threads = game.is_compiled() ? limits.threads : 1; // The GIL allows only one.
    return limits;
  }
  Setup setup() const { return {.misere = misere_}; }

  /// There must be a start.
  std::unique_ptr<OwnGame> new_game(const py::list& starts, const py::dict& functions,
                                    bool is_partisan, Purpose purpose) {
    if (std::unique_ptr<OwnGame> compiled = compiled_game(starts, functions))
      return compiled;
    return interpreted_game(starts, functions, {purpose, is_partisan, misere_}, watch_);
  }

  void count_nodes(std::uint64_t nodes) { progress_.report(nodes_before_ += nodes); }
  py::handle callback() const { return progress_.callback(); }
  /// A busy workspace is in use and cannot be garbage, so the collector need not traverse it.
  bool is_busy() const { return is_busy_; }

private:
  Limits limits_of(const Options& options, std::optional<std::uint64_t> node_limit) {
    static const auto table = apps::solve_options(*games::registry.front());
    Limits limits = apps::limits_of(input::Settings(table, options));
    limits.nodes = node_limit;
    limits.on_progress = [this](const Statistics& cost) {
      const WithGil gil;
      raise_pending_signal();
      progress_.report(nodes_before_ + cost.nodes);
    };
    return limits;
  }

  std::uint64_t nodes_before_ = 0; ///< The total of all earlier questions.
  Progress progress_;
  Limits limits_;
  bool misere_;
  bool is_busy_ = false;
  ProcessWatch watch_{limits_.memory};
};

/// Defines the Python class for `Native`, with the constructor of `Workspace`.
template <class Native>
py::class_<Native> bind_workspace(py::module_& module, const char* name) {
  return py::class_<Native>(module, name, py::is_final(), collectable<Native>())
      .def(py::init<bool, const Options&, std::optional<std::uint64_t>, py::object>());
}

} // namespace whowins::python
