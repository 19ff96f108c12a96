#include "judge/problem.hpp"

namespace whowins::judge {

const Problem& Problem::of(Contest contest) {
  if (contest == Contest::Dance)
    return dance_problem();
  return contest == Contest::Devu ? devu_problem() : zcut_problem();
}

std::vector<Case> suite(Contest contest, std::uint64_t seed, bool with_hard) {
  const Problem& problem = Problem::of(contest);
  rules::Random random(seed);
  std::vector<Case> cases = problem.cases(random, with_hard);
  for (Case& test : cases)
    test.answer = problem.solve(test.input, {}, false).answer;
  return cases;
}

} // namespace whowins::judge
