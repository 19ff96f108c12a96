#include "games/devu/rules/levels.hpp"

#include "base/successor_walk.hpp"
#include "base/text/strings.hpp"
#include "games/rules/fingerprint.hpp"
#include "input/table/tokens.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

namespace whowins::rules {
namespace {

/// A run of numbers, the first of which may turn out to be a count of the others.
class NumberRun {
public:
  /// Reads from the current token up to the first one that is not a number.
  explicit NumberRun(input::Tokens& tokens) : lines_(tokens.lines()) {
    for (; tokens.kind() == input::TokenKind::Number; tokens.next()) {
      if (values_.size() > most_levels)
        tokens.fail(fmt::format("there are more locations than the limit of {}", most_levels));
      if (tokens.follows_empty_cell())
        tokens.fail("a value is missing before this one");
      const auto value = static_cast<int>(tokens.number("an exit", way_out, most_levels));
      if (values_.size() == 1)
        first_stands_alone_ = tokens.line() != first_.place.line;
      if (LocatedValue& slot = values_.empty() ? first_ : largest_other_; value > slot.value)
        slot = {value, tokens.quick_place()};
      if (values_.empty())
        first_.place = tokens.quick_place();
      values_.push_back(value);
    }
  }

  std::size_t size() const { return values_.size(); }
  int first() const { return first_.value; }

  Levels as_array() && {
    require_location(first_, values_.size());
    require_location(largest_other_, values_.size());
    return std::move(values_);
  }

  /// Returns the array. The first number is a count if it stands alone on its line and equals the
  /// number of other values. If it could be either, and the verdict depends on that, this fails.
  Levels interpret() && {
    const std::size_t others = values_.size() - 1;
    const bool counts = others > 0 && std::cmp_equal(first_.value, others);
    if (!counts) {
      const bool legal = std::cmp_less_equal(std::max(first_.value, largest_other_.value), others);
      if (first_stands_alone_ && !legal && std::cmp_greater(first_.value, others))
        lines_.fail(first_.place, fmt::format("the count is {}, but it is followed by {}",
                                              first_.value, text::counted(others, "value")));
      return std::move(*this).as_array();
    }
    if (!first_stands_alone_) {
      if (std::cmp_less(largest_other_.value, others) &&
          walk(values_).leaves() != walk(std::span(values_).subspan(1)).leaves())
        lines_.fail(first_.place,
                    fmt::format("{} could be a count or the first exit, and the verdicts differ; "
                                "put the array in braces, as in {{1, -1}}",
                                first_.value));
      return std::move(*this).as_array();
    }
    require_location(largest_other_, others);
    values_.erase(values_.begin());
    return std::move(values_);
  }

private:
  struct LocatedValue {
    int value = way_out;
    text::Place place;
  };

  void require_location(const LocatedValue& exit, std::size_t locations) const {
    if (std::cmp_greater_equal(exit.value, locations))
      lines_.fail(exit.place, fmt::format("an exit leads to {}, but the locations are 0 to {}",
                                          exit.value, locations - 1));
  }

  const text::Lines& lines_;
  Levels values_;
  LocatedValue first_;
  LocatedValue largest_other_;
  bool first_stands_alone_ = false;
};

Levels read_bracketed(input::Tokens& tokens, std::optional<int> count) {
  const text::Place opening = tokens.place();
  tokens.next();
  NumberRun run(tokens);
  if (tokens.kind() == input::TokenKind::End)
    tokens.lines().fail(opening, "this bracket is never closed");
  if (tokens.kind() != input::TokenKind::Close)
    tokens.number("an exit", way_out, most_levels);
  if (run.size() == 0)
    tokens.fail("the array is empty, but the player needs a location 0");
  if (count && std::cmp_not_equal(*count, run.size()))
    tokens.lines().fail(opening, fmt::format("the count is {}, but the array has {}", *count,
                                             text::counted(run.size(), "value")));
  if (tokens.next() != input::TokenKind::End)
    tokens.fail(fmt::format("unexpected {} after the array", text::quote(tokens.text())));
  return std::move(run).as_array();
}

} // namespace

Levels read_levels(text::Lines& lines) {
  input::Tokens tokens(lines, input::Tokens::Brackets::Kept);
  tokens.next();
  NumberRun run(tokens);
  if (tokens.kind() == input::TokenKind::Open && run.size() <= 1)
    return read_bracketed(tokens, run.size() == 1 ? std::optional(run.first()) : std::nullopt);
  if (tokens.kind() != input::TokenKind::End)
    tokens.number("an exit", way_out, most_levels);
  if (run.size() == 0)
    tokens.fail("the input holds no array, such as {1, -1}");
  return std::move(run).interpret();
}

std::string fingerprint(const Levels& levels) {
  Fingerprint sum(levels.size());
  for (const Vertex location : polled(static_cast<Vertex>(levels.size())))
    sum.add({location, static_cast<Vertex>(levels[location] + 1)});
  return sum.text();
}

} // namespace whowins::rules
