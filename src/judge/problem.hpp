#pragma once

#include "judge/case.hpp"
#include "rules/random.hpp"
#include "text/lines.hpp"

#include <whowins/limits.hpp>

namespace whowins::judge {

/// What the judge knows of one contest problem. Inputs are texts, as in `Case::input`.
class Problem {
public:
  struct Solved {
    std::string answer; ///< Empty if the limits did not allow one.
    std::vector<std::string> reasons;
  };

  static const Problem& of(Contest contest);

  virtual ~Problem() = default;

  /// The built-in cases, without their answers.
  virtual std::vector<Case> cases(rules::Random& random, bool with_hard) const = 0;
  /// Reads a user's file in any spelling, and gives it in the judge's format, as one case or more.
  virtual std::vector<Case> adopt(const std::string& name, text::Lines& lines) const = 0;
  virtual Solved solve(const std::string& input, const Limits& limits, bool explain) const = 0;
  /// Some legal inputs that are like this one but shorter, the boldest cuts first.
  virtual std::vector<std::string> smaller(const std::string& input) const = 0;
};

const Problem& dance_problem();
const Problem& devu_problem();
const Problem& zcut_problem();

inline text::Lines lines_of_case(std::string input) {
  return text::Lines(text::Source::from_string("<case>", std::move(input)));
}

/// Calls `visit(first, count)` for runs of `size` items that might be removed: halves, then
/// quarters, and so on, but no more than about `most` runs.
template <class Visit>
void for_each_run(std::size_t size, std::size_t most, Visit visit) {
  for (std::size_t count = (size + 1) / 2; count > 0 && 2 * size <= most * count;
       count = count == 1 ? 0 : (count + 1) / 2)
    for (std::size_t first = 0; first < size; first += count)
      visit(first, std::min(count, size - first));
}

} // namespace whowins::judge
