// Test-case reduction, in the manner of delta debugging: the problem proposes smaller inputs, and
// the first on which the submission fails with the same grade replaces the current one.
#include "contests/judge/assessment.hpp"

#include <algorithm>
#include <set>

namespace whowins::judge {
namespace {

/// Orders inputs by the size that each starts with (n or N), and then by length.
auto size_key(const std::string& input) {
  return std::pair(std::stoull(input), input.size());
}

} // namespace

Counterexample shrink(const games::Game& game, const Submission& submission,
                      Counterexample failure) {
  using Clock = std::chrono::steady_clock;
  // Every run that reproduces a timeout takes the whole time limit, so only a few are allowed.
  const double seconds = failure.graded.grade == Grade::TLE ? 2 * submission.seconds_allowed() : 20;
  const auto deadline = Clock::now() + Deadline::Seconds(std::min(seconds, 20.0));
  int runs_left = 600;
  std::set<std::size_t> tried;

  const auto fails_too = [&](const std::string& input) {
    if (runs_left == 0 || Clock::now() > deadline ||
        size_key(input) >= size_key(failure.test.input) ||
        !tried.insert(std::hash<std::string>()(input)).second)
      return false;
    const Report report = solve(game, input, {.time = std::chrono::milliseconds(200)});
    if (report.open())
      return false;
    const Case test{failure.test.name, input, report.text()};
    --runs_left;
    GradedRun graded = submission.run(test);
    if (graded.grade != failure.graded.grade)
      return false;
    failure = {test, std::move(graded)};
    return true;
  };

  // The built-in cases target the usual mistakes, so one of them is often a smaller counterexample
  // than reduction alone could reach.
  for (const Case& test : suite(game, 1, false))
    if (!test.irregular && fails_too(test.input))
      break;
  while (std::ranges::any_of(game.problem().shrink_candidates(failure.test.input), fails_too)) {
  }
  failure.reasons =
      *solve(game, failure.test.input, {.time = std::chrono::seconds(2)}, {.explain = true})
           .explanation;
  return failure;
}

} // namespace whowins::judge
