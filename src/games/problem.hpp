// What `whowins judge` and `whowins export` need from a contest problem: its test cases, a way to
// shrink a failing one, and an interactor if the problem is interactive.
#pragma once

#include "base/random.hpp"
#include "base/text/lines.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace whowins::games {

struct Case {
  /// In a built-in suite, a name has only lower-case letters, digits and hyphens.
  std::string name;
  /// The input, in the judge's format. In an interactive problem, the judge's plan follows it.
  std::string input;
  /// "Win" or "Lose", or the value of the position.
  std::string answer;
  /// The input is legal, but has unusual white space.
  bool irregular = false;
  /// The case is too hard for plain minimax, or exceeds the original problem's limits.
  bool hard = false;
  /// The case is too hard for any solution that an exported package could include.
  bool needs_solver = false;
};

/// The judge's side of one interactive case.
class Interactor {
public:
  virtual ~Interactor() = default;

  /// The word that awaits a reply, or nothing once the game is over.
  virtual std::optional<std::string> prompt() const = 0;
  /// Says what each possible reply to the prompt is worth.
  virtual std::string describe_replies() const = 0;
  /// Advances to the next prompt if the reply is right, and otherwise returns what is wrong with
  /// it.
  virtual std::optional<std::string> receive_reply(std::string_view reply) = 0;
};

/// One contest problem. Inputs are passed as text, in the format of `Case::input`.
class Problem {
public:
  /// How a submission is called.
  struct Contract {
    bool names_file = false; ///< The submission also gets the input's path as an argument.
    bool interactive = false;
    /// If set, a submission may be just this class, without a main function. The problem's folder
    /// drivers/ then supplies one.
    std::string_view class_name{};
  };

  virtual ~Problem() = default;

  virtual Contract contract() const = 0;
  /// The built-in cases, without their answers.
  virtual std::vector<Case> cases(Random& random, bool with_hard) const = 0;
  /// Reads a user's file in any accepted format, and converts it to one or more cases.
  virtual std::vector<Case> import_cases(const std::string& name, text::Lines& lines) const = 0;
  /// Returns legal inputs that resemble `input` but are shorter, with the largest reductions first.
  virtual std::vector<std::string> shrink_candidates(const std::string& input) const = 0;

  /// The input without the judge's plan.
  virtual std::string position_of(const std::string& input) const { return input; }
  /// Returns null unless the problem is interactive.
  virtual std::unique_ptr<Interactor> interactor(const std::string& /*input*/) const { return {}; }
};

inline text::Lines lines_of_case(std::string input) {
  return text::Lines(text::Source::from_string("<case>", std::move(input)));
}

/// Calls `visit(first, count)` for the runs of `size` items that delta debugging would try to
/// remove: halves, then quarters, and so on, up to about `most` runs in all.
template <class Visit>
void for_each_run(std::size_t size, std::size_t most, Visit visit) {
  for (std::size_t count = (size + 1) / 2; count > 0 && 2 * size <= most * count;
       count = count == 1 ? 0 : (count + 1) / 2)
    for (std::size_t first = 0; first < size; first += count)
      visit(first, std::min(count, size - first));
}

} // namespace whowins::games
