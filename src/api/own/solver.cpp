// The questions that <whowins/solver.hpp> offers, each as a series of the engine's.
#include "api/own/solver_state.hpp"
#include "custom/strategy.hpp"

#include <whowins/solver.hpp>

namespace whowins::detail {
namespace {

using custom::Engine;
using AnyAnalysis = Analysis<std::uint32_t>;

constexpr Bounds any_points{-unbounded, unbounded};

/// Fills in each answer as it is found, since a limit may end the work at any point.
class Analyst {
public:
  Analyst(Engine& engine, AnyPosition& root, AnyAnalysis& analysis)
      : engine_(engine), root_(root), analysis_(analysis), is_scored_(root.traits().has_gain) {}

  void answer(Wanted wanted) {
    find_verdict();
    if (wanted.grundy)
      analysis_.grundy = engine_.grundy(root_);
    if (wanted.grundy && engine_.stop_reason() == StopReason::None)
      analysis_.grundy_missing = analysis_.grundy ? "" : custom::grundy_with_cycle;
    const bool has_length =
        !is_scored_ && (analysis_.verdict == Verdict::Win || analysis_.verdict == Verdict::Lose);
    if (has_length && (wanted.length || wanted.line))
      find_length(wanted.length);
    if (wanted.line && analysis_.verdict != Verdict::Unknown)
      find_line(has_length);
    if (wanted.moves && analysis_.move)
      judge_moves();
  }

private:
  void find_verdict() {
    if (is_scored_) {
      const Found found = engine_.evaluate(root_, any_points);
      analysis_.move = found.move;
      analysis_.value = score_ = found.score;
      analysis_.verdict = score_ ? verdict_of(*score_) : Verdict::Unknown;
    } else {
      const Outcome outcome = engine_.decide(root_);
      analysis_.verdict = outcome.verdict;
      analysis_.move = outcome.move;
    }
  }

  // A length can cost far more than a verdict, above all in a sum. A line alone does not wait for
  // it.
  void find_length(bool is_asked) {
    const search::Effort effort =
        is_asked ? search::full_effort : 100'000 + 4 * engine_.statistics().nodes;
    const Found found = engine_.evaluate(
        root_, analysis_.verdict == Verdict::Win ? Bounds{1, won_now} : Bounds{-won_now, -1},
        effort);
    if (score_ = found.score; !score_)
      return;
    analysis_.move = found.move;
    analysis_.length = won_now - std::abs(*score_);
  }

  void find_line(bool has_length) {
    Ending ending = follow_line();
    if (ending == Ending::Cycle) {
      engine_.prevent_cycles(root_);
      if (!engine_.must_stop())
        find_verdict();
      ending = follow_line();
    }
    analysis_.line_is_best = ending == Ending::Whole && (score_ || !has_length);
  }

  enum class Ending : std::uint8_t { Whole, Cut, Cycle };

  /// With the root's score, it makes the moves that get it, and else those that keep the verdict.
  Ending follow_line() {
    std::vector<std::uint32_t>& line = analysis_.line;
    line.clear();
    Encoder scratch{Packed{}};
    std::unordered_set<Key, KeyBits> seen{root_.key(scratch)};
    AnyPosition::Pointer position = root_.clone();
    AnyPosition::Pointer next;
    std::optional<Score> score = score_;
    bool is_drawn = analysis_.verdict == Verdict::Draw;
    for (std::optional<std::uint32_t> move = analysis_.move; move;) {
      line.push_back(*move);
      position->list_moves();
      const Step step = position->step(*move, next);
      position.swap(next);
      if (score) {
        const Score own = is_scored_ ? *score - step.gain : *score + sign(*score);
        score = step.keeps_turn ? own : -own;
        is_drawn = score == 0;
      }
      if (position->verdict() != Verdict::Unknown)
        break;
      if (engine_.must_stop(64 * line.size()))
        return Ending::Cut;
      if (!seen.insert(position->key(scratch)).second)
        return is_drawn ? Ending::Whole : Ending::Cycle;
      const Found found = score ? engine_.evaluate(*position, {*score, *score}) : Found();
      const Outcome outcome = score ? Outcome() : engine_.decide(*position);
      if (!found.score && outcome.verdict == Verdict::Unknown)
        return Ending::Cut;
      move = score ? found.move : outcome.move;
    }
    return Ending::Whole;
  }

  void judge_moves() {
    const std::uint32_t count = root_.list_moves();
    for (std::uint32_t move = 0; move < count; ++move)
      analysis_.moves.emplace_back(move, Verdict::Unknown);
    analysis_.move_values.resize(is_scored_ ? count : 0);
    for (AnyPosition::Pointer next; auto& [move, verdict] : analysis_.moves) {
      if (engine_.must_stop())
        return;
      const Step step = root_.step(move, next);
      if (!is_scored_) {
        const Verdict after = engine_.decide(*next).verdict;
        verdict = step.keeps_turn ? after : opposite(after);
      } else if (const auto after = engine_.evaluate(*next, any_points).score) {
        verdict = verdict_of(
            analysis_.move_values[move].emplace(score_before(Scale::Points, step, *after)));
      }
    }
  }

  Engine& engine_;
  AnyPosition& root_;
  AnyAnalysis& analysis_;
  bool is_scored_;
  std::optional<Score> score_; ///< The root's, in points or in lengths.
};

std::string strategy_for(Engine& engine, const AnyPosition& root, const AnyAnalysis& analysis) {
  const auto require = [](bool is_within_limits) {
    if (!is_within_limits)
      throw Interrupted("a limit was reached before the strategy was complete");
  };
  require(analysis.verdict != Verdict::Unknown);
  const auto choose = [&](AnyPosition& position, Score need, std::size_t bytes) {
    require(!engine.must_stop(bytes));
    const std::optional<std::uint32_t> move = analysis.value
                                                  ? engine.move_that_gets(position, need)
                                                  : engine.decide(position, need == 0).move;
    require(engine.stop_reason() == StopReason::None && (move || !engine.must_stop()));
    return move.value_or(0);
  };
  return custom::record_strategy(
      root, engine.is_misere(),
      analysis.value.value_or(final_score(Scale::Verdicts, analysis.verdict)), choose);
}

} // namespace

AnySolver::AnySolver(const Limits& limits, const Setup& setup)
    : state_(std::make_unique<SolverState>(limits, setup)) {}
AnySolver::AnySolver(AnySolver&&) noexcept = default;
AnySolver& AnySolver::operator=(AnySolver&&) noexcept = default;
AnySolver::~AnySolver() = default;

void AnySolver::set_limits(const Limits& limits) {
  state_->engine.session().set_limits(limits);
}

Analysis<std::uint32_t> AnySolver::solve(AnyPosition& position, Wanted wanted) {
  Engine& engine = state_->engine;
  if (const auto objection = custom::grundy_objection(position.traits(), engine.is_misere());
      wanted.grundy && !objection.empty())
    throw std::invalid_argument("whowins: there is no Grundy value: " + std::string(objection));
  if (wanted.length && position.traits().has_gain)
    throw std::invalid_argument("whowins: a length is for a game without gain()");
  engine.begin(position);
  AnyAnalysis analysis;
  analysis.grundy_missing = wanted.grundy ? custom::grundy_at_limit : "";
  engine.within_limits([&] {
    state_->resume(position);
    state_->check_rules(position);
    Analyst(engine, position, analysis).answer(wanted);
  });
  analysis.stop_reason = engine.stop_reason();
  engine.within_limits([&] { state_->check_rules(position); });
  analysis.statistics = engine.statistics();
  state_->save();
  return analysis;
}

std::string AnySolver::strategy(AnyPosition& position) {
  Engine& engine = state_->engine;
  const AnyAnalysis analysis = solve(position, {});
  const LimitScope scope = engine.session().scope(engine.session().working_memory());
  for (bool has_prevented_cycles = false;; has_prevented_cycles = true) {
    try {
      return strategy_for(engine, position, analysis);
    } catch (const custom::Refutation& refutation) {
      if (!refutation.is_cycle || has_prevented_cycles)
        throw MistakeInRules("whowins: the strategy fails, as " + refutation.cause +
                             "; find_mistake may show a fault in the game");
      engine.prevent_cycles(position);
    }
  }
}

} // namespace whowins::detail
