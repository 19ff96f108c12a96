#pragma once

#include "judge/shrink.hpp"

namespace whowins::judge {

/// All that the judge found out about a submission.
struct Assessment {
  std::string game;
  /// That of the first case that was not accepted.
  Grade overall = Grade::AC;
  std::vector<std::pair<std::string, Graded>> rows{};
  std::optional<std::string> compiler_errors{};
  std::optional<Counterexample> counterexample{};
};

} // namespace whowins::judge
