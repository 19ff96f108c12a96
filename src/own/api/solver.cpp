// The questions that <whowins/solver.hpp> offers, each as a series of an `Inquiry`'s.
#include "own/api/solver_state.hpp"
#include "own/strategy/find_strategy.hpp"
#include "own/strategy/strategy.hpp"

#include <whowins/solver.hpp>

namespace whowins::detail {
namespace {

using own::Inquiry;
using AnyAnalysis = Analysis<std::uint32_t>;

constexpr Bounds any_points{-unbounded, unbounded};

/// Fills in each answer as it is found, since a limit may end the work at any point.
class Analyst {
public:
  Analyst(Inquiry& inquiry, AnyPosition& root, AnyAnalysis& analysis)
      : inquiry_(inquiry), root_(root), analysis_(analysis), is_scored_(root.traits().has_gain) {}

  void answer(Wanted wanted) {
    find_verdict();
    if (wanted.grundy)
      find_grundy();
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
      const Found found = inquiry_.evaluate(root_, any_points);
      analysis_.move = found.move;
      analysis_.value = score_ = found.score;
      analysis_.verdict = score_ ? verdict_of(*score_) : Verdict::Unknown;
    } else {
      const Outcome outcome = inquiry_.decide(root_);
      analysis_.verdict = outcome.verdict;
      analysis_.move = outcome.move;
    }
  }

  // The search may be what meets a rule that leaves the game without a Grundy value.
  void find_grundy() {
    const auto has_none = [this] {
      return !own::grundy_objection(root_.traits(), inquiry_.is_misere()).empty();
    };
    const std::optional<std::uint32_t> value = has_none() ? std::nullopt : inquiry_.grundy(root_);
    analysis_.grundy = has_none() ? std::nullopt : value;
    if (!value && inquiry_.stop_reason() == StopReason::None)
      analysis_.grundy_missing = own::grundy_with_cycle;
  }

  // A length can cost far more than a verdict, above all in a sum. A line alone does not wait for
  // it.
  void find_length(bool is_asked) {
    const search::NodeBudget max_nodes =
        is_asked ? search::unlimited_nodes : 100'000 + 4 * inquiry_.statistics().nodes;
    const Found found = inquiry_.evaluate(
        root_, analysis_.verdict == Verdict::Win ? Bounds{1, won_now} : Bounds{-won_now, -1},
        max_nodes);
    if (score_ = found.score; !score_)
      return;
    analysis_.move = found.move;
    analysis_.length = won_now - std::abs(*score_);
  }

  void find_line(bool has_length) {
    Ending ending = follow_line();
    if (ending == Ending::Cycle) {
      inquiry_.prevent_cycles(root_);
      if (!inquiry_.must_stop())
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
      if (inquiry_.must_stop(64 * line.size()))
        return Ending::Cut;
      if (!seen.insert(position->key(scratch)).second)
        return is_drawn ? Ending::Whole : Ending::Cycle;
      const Found found = score ? inquiry_.evaluate(*position, {*score, *score}) : Found();
      const Outcome outcome = score ? Outcome() : inquiry_.decide(*position);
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
      if (inquiry_.must_stop())
        return;
      const Step step = root_.step(move, next);
      if (!is_scored_) {
        const Verdict after = inquiry_.decide(*next).verdict;
        verdict = step.keeps_turn ? after : opposite(after);
      } else if (const auto after = inquiry_.evaluate(*next, any_points).score) {
        verdict = verdict_of(
            analysis_.move_values[move].emplace(score_before(Scale::Points, step, *after)));
      }
    }
  }

  Inquiry& inquiry_;
  AnyPosition& root_;
  AnyAnalysis& analysis_;
  bool is_scored_;
  std::optional<Score> score_; ///< The root's, in points or in lengths.
};

/// Answers one question, with the checks of the rules and the checkpoint around it.
AnyAnalysis answer(SolverState& state, Inquiry& inquiry, AnyPosition& root, Wanted wanted) {
  const auto look_for_mistakes = [&] {
    if (inquiry.stop_reason() == StopReason::None)
      state.check.catch_up(root, inquiry.engine().nodes());
  };
  AnyAnalysis analysis;
  inquiry.within_limits([&] {
    // The first question that gets this far ties the checkpoint to its position.
    if (state.file && !state.file->is_resumed())
      state.file->resume(std::make_unique<own::TableCheckpoint>(state.knowledge, root));
    root.traits().is_interpreted ? root.audit_kept_answers() : state.changes.check(root);
    look_for_mistakes();
    Analyst(inquiry, root, analysis).answer(wanted);
  });
  if (wanted.grundy && !analysis.grundy) {
    const std::string_view objection = own::grundy_objection(root.traits(), inquiry.is_misere());
    if (!objection.empty() || analysis.grundy_missing.empty())
      analysis.grundy_missing = objection.empty() ? own::grundy_at_limit : objection;
  }
  analysis.stop_reason = inquiry.stop_reason();
  inquiry.within_limits(look_for_mistakes);
  analysis.statistics = inquiry.statistics();
  try {
    if (state.file)
      state.file->save();
  } catch (const std::exception& error) { // A full disk must not cost the verdict.
    analysis.checkpoint_error = error.what();
  }
  return analysis;
}

} // namespace

AnySolver::AnySolver(const Limits& limits, const Setup& setup)
    : state_(std::make_unique<SolverState>(limits, setup)) {}
AnySolver::AnySolver(AnySolver&&) noexcept = default;
AnySolver& AnySolver::operator=(AnySolver&&) noexcept = default;
AnySolver::~AnySolver() = default;

void AnySolver::set_limits(const Limits& limits) {
  state_->knowledge.engine.set_limits(limits);
}

Analysis<std::uint32_t> AnySolver::solve(AnyPosition& position, Wanted wanted) {
  if (wanted.length && position.traits().has_gain)
    throw std::invalid_argument("whowins: a length is for a game without gain()");
  Inquiry inquiry(state_->knowledge, position);
  return answer(*state_, inquiry, position, wanted);
}

std::string AnySolver::strategy(AnyPosition& position) {
  Inquiry inquiry(state_->knowledge, position);
  const AnyAnalysis analysis = answer(*state_, inquiry, position, {});
  return own::find_strategy(inquiry, position, analysis);
}

Verdict verify_any(const AnyPosition& position, std::string_view strategy, bool misere,
                   const Limits& limits) {
  search::Engine engine(limits);
  const LimitScope scope = engine.scope(engine.memory());
  return verdict_of(own::verify_strategy(position, misere, strategy, [&](std::size_t bytes) {
    if (engine.expired() || !engine.affords(bytes))
      throw Interrupted("a limit was reached before the strategy was verified");
    engine.count_nodes(1);
  }));
}

} // namespace whowins::detail
