#pragma once

#include "base/random.hpp"
#include "base/text/lines.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace whowins::games {

struct Case {
  /// Lower-case letters, digits and hyphens, in a built-in suite.
  std::string name;
  /// In the judge's format. An interactive problem's is followed by the judge's plan.
  std::string input;
  /// "Win" or "Lose", or the value of the position.
  std::string answer;
  /// Legal, but spaced in unusual ways.
  bool irregular = false;
  /// Out of reach of plain minimax, or beyond the original limits.
  bool hard = false;
  /// Too hard for any solution that a package could ship.
  bool needs_solver = false;
};

/// The judge's side of one interactive case.
class Interactor {
public:
  virtual ~Interactor() = default;

  /// The word that awaits a reply, or nothing once the game is over.
  virtual std::optional<std::string> prompt() const = 0;
  /// What each reply to it is worth.
  virtual std::string values() const = 0;
  /// Goes on to the next prompt, or says what is wrong with the reply.
  virtual std::optional<std::string> hear(std::string_view reply) = 0;
};

/// What the judge knows of one contest problem. Inputs are texts, as in `Case::input`.
class Problem {
public:
  /// How a submission is called.
  struct Contract {
    bool names_file = false; ///< The input's path is also its argument.
    bool interactive = false;
    /// A class that may come without a main function. The problem's folder drivers/ supplies one.
    std::string_view class_name{};
  };

  virtual ~Problem() = default;

  virtual Contract contract() const = 0;
  /// The built-in cases, without their answers.
  virtual std::vector<Case> cases(Random& random, bool with_hard) const = 0;
  /// Reads a user's file in any spelling, and gives it in the judge's format, as one case or more.
  virtual std::vector<Case> adopt(const std::string& name, text::Lines& lines) const = 0;
  /// Some legal inputs that are like this one but shorter, the boldest cuts first.
  virtual std::vector<std::string> smaller(const std::string& input) const = 0;

  /// The input without the judge's plan.
  virtual std::string position_of(const std::string& input) const { return input; }
  /// Needs an interactive problem.
  virtual std::unique_ptr<Interactor> interactor(const std::string& /*input*/) const { return {}; }
};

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

} // namespace whowins::games
