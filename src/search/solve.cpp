// What whowins::solve calls.
#include "search/session.hpp"

namespace whowins {

std::pair<Outcome, Statistics> detail::solve_with_draws(const Cursor& must_win,
                                                        const Cursor& may_draw,
                                                        const std::atomic<bool>& met_draw,
                                                        const Limits& limits) {
  search::Session session(limits);
  Outcome outcome = session.solve(must_win);
  if (outcome.verdict == Verdict::Lose && met_draw) {
    outcome = session.solve(may_draw);
    if (outcome.verdict == Verdict::Win)
      outcome.verdict = Verdict::Draw;
  }
  return {outcome, session.statistics()};
}

} // namespace whowins
