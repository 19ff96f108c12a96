#pragma once

#include "own/checkpoint.hpp"
#include "own/mistakes/routine_check.hpp"
#include "own/mistakes/rule_changes.hpp"

#include <whowins/detail/any_solver.hpp>

namespace whowins::detail {

/// What a solver keeps from one question to the next.
struct SolverState {
  SolverState(const Limits& limits, const Setup& setup)
      : knowledge(limits, setup.misere), mistakes(setup.misere) {
    if (!setup.checkpoint.empty())
      file.emplace(setup.checkpoint, setup.checkpoint_interval, knowledge.engine);
  }

  own::Knowledge knowledge;
  own::RoutineCheck mistakes;
  own::RuleChangeDetector rule_changes;
  bool has_fixed_rules = false;
  std::optional<search::CheckpointFile> file;
};

} // namespace whowins::detail
