// Chooses a strategy's moves. Any move that keeps the score will do, unless play can repeat: such
// moves may then lead round a cycle for ever, and costlier methods choose moves that make progress.
#include "own/strategy/find_strategy.hpp"

#include "own/strategy/strategy.hpp"

namespace whowins::own {
namespace {

class StrategyFinder {
public:
  StrategyFinder(Driver& driver, AnyPosition& root, const Solution<std::uint32_t>& found)
      : driver_(driver), root_(root),
        score_(found.value.value_or(final_score(Scale::Verdicts, found.verdict))) {
    require(found.verdict != Verdict::Unknown);
  }

  /// Throws `EndlessGain`, or stops for memory, if it needs a sweep that the game does not allow.
  std::string by_scores() {
    const auto move = [this](AnyPosition& position, Score need) {
      const Driver::Goal goal = need == 0 ? Driver::Goal::DrawOrBetter : Driver::Goal::Verdict;
      return chosen(position.traits().has_gain ? driver_.move_that_gets(position, need)
                                               : driver_.decide(position, goal).move);
    };
    // No need exceeds the exact score. So once that is promised, the position is never entered
    // again.
    const auto promise = [this](const Prover::Reentry& again) {
      const auto score = driver_.exact_score(again.position, any_points).score;
      require(score.has_value());
      return again.prover_moves ? *score : -*score;
    };
    try {
      return record({move, promise});
    } catch (const Refutation& refutation) {
      if (!refutation.is_cycle)
        throw;
    }
    driver_.prevent_cycles(root_);
    return record({move, promise});
  }

  /// For a game that allows no sweep. Its score then came from probes, whose proofs are finite, so
  /// there is a strategy that ends, and retrograde analysis finds one.
  std::string by_needs() {
    const auto move = [this](AnyPosition& position, Score need) {
      return chosen(driver_.move_that_gets_and_ends(position, need));
    };
    return record({move, [](const Prover::Reentry& again) { return again.need; }});
  }

private:
  static void require(bool is_within_limits) {
    if (!is_within_limits)
      throw Interrupted("a limit was reached before the strategy was complete");
  }

  /// Where the rules have a mistake there may be no move, and the walk then shows the fault.
  std::uint32_t chosen(std::optional<std::uint32_t> move) {
    require(driver_.query().stop_reason() == StopReason::None &&
            (move || !driver_.query().must_stop()));
    return move.value_or(0);
  }

  std::string record(const Prover& prover) {
    return record_strategy(
        root_, driver_.query().is_misere(), score_, prover,
        [this](std::size_t bytes) { require(!driver_.query().must_stop(bytes)); });
  }

  Driver& driver_;
  AnyPosition& root_;
  Score score_;
};

} // namespace

std::string find_strategy(Driver& driver, AnyPosition& root,
                          const Solution<std::uint32_t>& found) try {
  const LimitScope scope = driver.query().engine().scope(driver.query().engine().working_memory());
  StrategyFinder finder(driver, root, found);
  try {
    return finder.by_scores();
  } catch (const EndlessGain&) {
    return finder.by_needs();
  } catch (const Interrupted&) {
    if (!driver.is_sweep_too_large() || driver.query().stop_reason() != StopReason::Memory)
      throw;
    driver.query().set_stop_reason(StopReason::None);
    return finder.by_needs();
  }
} catch (const Refutation& refutation) {
  throw MistakeInRules("whowins: the strategy fails, as " + refutation.cause +
                       "; find_mistake may show a fault in the game");
}

} // namespace whowins::own
