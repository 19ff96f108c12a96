#pragma once

#include "contests/judge/submission.hpp"

namespace whowins::judge {

/// A case that a submission fails.
struct Counterexample {
  Case test;
  GradedRun graded;
  /// The solver's explanation of the correct answer, which `shrink` fills in.
  std::vector<std::string> reasons{};
};

/// Searches, for at most 600 runs or 20 seconds, for a smaller legal input that gets the same
/// grade.
Counterexample shrink(const games::Game& game, const Submission& submission,
                      Counterexample failure);

/// All that the judge found out about a submission.
struct Assessment {
  std::string game;
  /// The grade of the first case that was not accepted, or `CE` if the source did not compile.
  Grade overall = Grade::AC;
  std::vector<std::pair<std::string, GradedRun>> rows{};
  std::optional<std::string> compiler_errors{};
  std::optional<Counterexample> counterexample{};
  std::size_t case_count = 0; ///< Includes the cases that were not run.
  std::string source{};       ///< The file's name, when a whole folder is judged.
};

} // namespace whowins::judge
