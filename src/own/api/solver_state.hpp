#pragma once

#include "custom/rule_changes.hpp"
#include "custom/rule_check.hpp"
#include "custom/table_checkpoint.hpp"

#include <whowins/detail/any_solver.hpp>

namespace whowins::detail {

/// What a solver keeps from one question to the next.
struct SolverState {
  SolverState(const Limits& limits, const Setup& setup)
      : knowledge(limits, setup.misere), check(setup.misere) {
    if (!setup.checkpoint.empty())
      file.emplace(setup.checkpoint, setup.checkpoint_interval, knowledge.session);
  }

  custom::Knowledge knowledge;
  custom::RuleCheck check;
  custom::RuleChanges changes;
  std::optional<search::CheckpointFile> file;
};

} // namespace whowins::detail
