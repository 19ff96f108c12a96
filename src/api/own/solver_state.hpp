#pragma once

#include "custom/rule_check.hpp"
#include "custom/table_checkpoint.hpp"

#include <whowins/detail/any_solver.hpp>

namespace whowins::detail {

struct SolverState {
  SolverState(const Limits& limits, const Setup& setup)
      : engine(limits, setup.misere), check(setup.misere) {
    if (!setup.checkpoint.empty())
      file.emplace(setup.checkpoint, setup.checkpoint_interval, engine.session());
  }

  /// The first call that succeeds ties the checkpoint to `position`.
  void resume(const AnyPosition& position) {
    if (file && !file->is_resumed())
      file->resume(std::make_unique<custom::TableCheckpoint>(engine, position));
  }

  void save() {
    if (file)
      file->save();
  }

  void check_rules(const AnyPosition& position) {
    if (engine.stop_reason() == StopReason::None)
      check.catch_up(position, engine.session().nodes());
  }

  custom::Engine engine;
  custom::RuleCheck check;
  std::optional<search::CheckpointFile> file;
};

} // namespace whowins::detail
