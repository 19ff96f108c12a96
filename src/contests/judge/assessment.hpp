#pragma once

#include "contests/judge/submission.hpp"

namespace whowins::judge {

struct Counterexample {
  Case test;
  Graded graded;
  /// Why the answer is right.
  std::vector<std::string> reasons{};
};

/// Looks, for at most 600 runs or 20 seconds, for a shorter legal input that fails in the same way.
Counterexample shrink(const games::Game& game, const Submission& submission,
                      Counterexample failure);

/// All that the judge found out about a submission.
struct Assessment {
  std::string game;
  /// That of the first case that was not accepted.
  Grade overall = Grade::AC;
  std::vector<std::pair<std::string, Graded>> rows{};
  std::optional<std::string> compiler_errors{};
  std::optional<Counterexample> counterexample{};
  std::size_t case_count = 0; ///< With those that were not run.
  std::string source{};       ///< Its name, if it is one of a folder.
};

} // namespace whowins::judge
