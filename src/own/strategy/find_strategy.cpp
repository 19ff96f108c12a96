// Chooses a strategy's moves. Any move that keeps the score will do, unless play can repeat: such
// moves may then lead round a cycle for ever, and costlier methods choose moves that make progress.
#include "own/strategy/find_strategy.hpp"

#include "own/strategy/strategy.hpp"

namespace whowins::own {
namespace {

class StrategyFinder {
public:
  StrategyFinder(Inquiry& inquiry, AnyPosition& root, const Solution<std::uint32_t>& found)
      : inquiry_(inquiry), root_(root),
        score_(found.value.value_or(final_score(Scale::Verdicts, found.verdict))) {
    require(found.verdict != Verdict::Unknown);
  }

  /// Throws `EndlessGain`, or stops for memory, if it needs a sweep that the game does not allow.
  std::string by_scores() {
    const auto move = [this](AnyPosition& position, Score need) {
      return chosen(position.traits().has_gain ? inquiry_.move_that_gets(position, need)
                                               : inquiry_.decide(position, need == 0).move);
    };
    // No need exceeds the exact score, so a position that promises that is not entered a third
    // time.
    const auto promise = [this](const Prover::Return& again) {
      const auto score =
          inquiry_.evaluate(again.position, {-detail::unbounded, detail::unbounded}).score;
      require(score.has_value());
      return again.prover_moves ? *score : -*score;
    };
    try {
      return record({move, promise});
    } catch (const Refutation& refutation) {
      if (!refutation.is_cycle)
        throw;
    }
    inquiry_.prevent_cycles(root_);
    return record({move, promise});
  }

  /// For a score that probes have found without a sweep. They have then seen a strategy that ends.
  std::string by_needs() {
    const auto move = [this](AnyPosition& position, Score need) {
      return chosen(inquiry_.move_that_gets_and_ends(position, need));
    };
    return record({move, [](const Prover::Return& again) { return again.need; }});
  }

private:
  static void require(bool is_within_limits) {
    if (!is_within_limits)
      throw Interrupted("a limit was reached before the strategy was complete");
  }

  /// Where the rules have a mistake there may be no move, and the walk then shows the fault.
  std::uint32_t chosen(std::optional<std::uint32_t> move) {
    require(inquiry_.stop_reason() == StopReason::None && (move || !inquiry_.must_stop()));
    return move.value_or(0);
  }

  std::string record(const Prover& prover) {
    return record_strategy(root_, inquiry_.is_misere(), score_, prover,
                           [this](std::size_t bytes) { require(!inquiry_.must_stop(bytes)); });
  }

  Inquiry& inquiry_;
  AnyPosition& root_;
  Score score_;
};

} // namespace

std::string find_strategy(Inquiry& inquiry, AnyPosition& root,
                          const Solution<std::uint32_t>& found) try {
  const LimitScope scope = inquiry.engine().scope(inquiry.engine().working_memory());
  StrategyFinder finder(inquiry, root, found);
  try {
    return finder.by_scores();
  } catch (const EndlessGain&) {
    return finder.by_needs();
  } catch (const Interrupted&) {
    if (!inquiry.go_on_without_sweep())
      throw;
    return finder.by_needs();
  }
} catch (const Refutation& refutation) {
  throw MistakeInRules("whowins: the strategy fails, as " + refutation.cause +
                       "; find_mistake may show a fault in the game");
}

} // namespace whowins::own
