// The questions that <whowins/solver.hpp> offers, each as a series of verdicts.
#include "api/own/solver_state.hpp"
#include "custom/strategy.hpp"

#include <whowins/solver.hpp>

namespace whowins::detail {
namespace {

using custom::Engine;

void judge_moves(Engine& engine, AnyPosition& position,
                 std::vector<std::pair<std::uint32_t, Verdict>>& rows) {
  for (std::uint32_t move = 0, count = position.list_moves(); move < count; ++move)
    rows.emplace_back(move, Verdict::Unknown);
  for (AnyPosition::Pointer next; auto& [move, verdict] : rows) {
    if (engine.must_stop())
      return;
    position.play(move, next);
    verdict = opposite(engine.decide(*next).verdict);
  }
}

/// Returns false if a winner's moves have led round a cycle.
bool follow_best_play(Engine& engine, const AnyPosition& root, Outcome outcome,
                      std::vector<std::uint32_t>& line) {
  Encoder scratch{Packed{}};
  std::unordered_set<Key, KeyBits> seen{root.key(scratch)};
  AnyPosition::Pointer position = root.clone();
  position->list_moves();
  for (AnyPosition::Pointer next; outcome.move && outcome.verdict != Verdict::Unknown;) {
    line.push_back(*outcome.move);
    position->play(*outcome.move, next);
    position.swap(next);
    if (position->verdict() != Verdict::Unknown || engine.must_stop(64 * line.size()))
      break;
    if (!seen.insert(position->key(scratch)).second)
      return outcome.verdict == Verdict::Draw;
    outcome = engine.decide(*position);
  }
  return true;
}

/// Fills in each answer as it is found, since a limit may end the work at any point.
void analyse(Engine& engine, AnyPosition& position, Wanted wanted,
             Analysis<std::uint32_t>& analysis) {
  const Outcome outcome = engine.decide(position);
  analysis.verdict = outcome.verdict;
  analysis.move = outcome.move;
  if (wanted.line && outcome.move && !follow_best_play(engine, position, outcome, analysis.line)) {
    analysis.line.clear();
    const Outcome progressing = engine.decide_in_graph(position);
    if (progressing.verdict != Verdict::Unknown)
      analysis.move = progressing.move;
    follow_best_play(engine, position, progressing, analysis.line);
  }
  if (wanted.grundy)
    analysis.grundy = engine.grundy(position);
  if (wanted.moves && outcome.move)
    judge_moves(engine, position, analysis.moves);
}

std::string strategy_for(Engine& engine, const AnyPosition& root, Verdict verdict) {
  const auto require = [](bool is_within_limits) {
    if (!is_within_limits)
      throw Interrupted("a limit was reached before the strategy was complete");
  };
  require(verdict != Verdict::Unknown);
  return custom::record_strategy(root, engine.is_misere(), verdict,
                                 [&](AnyPosition& position, Verdict goal, std::size_t bytes) {
                                   require(!engine.must_stop(bytes));
                                   const Outcome outcome =
                                       engine.decide(position, goal == Verdict::Draw);
                                   require(outcome.verdict != Verdict::Unknown);
                                   return outcome.move.value_or(0);
                                 });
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
  if (wanted.grundy && (engine.is_misere() || position.traits().has_verdict))
    throw std::invalid_argument(
        "whowins: a Grundy value is for normal play, in a game without verdict()");
  engine.begin(position);
  Analysis<std::uint32_t> analysis;
  engine.within_limits([&] {
    state_->resume(position);
    analyse(engine, position, wanted, analysis);
  });
  analysis.stop_reason = engine.stop_reason();
  analysis.statistics = engine.statistics();
  state_->save();
  return analysis;
}

std::string AnySolver::strategy(AnyPosition& position) {
  Engine& engine = state_->engine;
  engine.begin(position);
  const LimitScope scope = engine.session().scope(engine.session().working_memory());
  state_->resume(position);
  Verdict verdict = engine.decide(position).verdict;
  state_->save();
  for (bool is_in_graph = false;; is_in_graph = true) {
    try {
      return strategy_for(engine, position, verdict);
    } catch (const custom::Refutation& refutation) {
      if (!refutation.is_cycle || is_in_graph)
        throw std::logic_error("whowins: the strategy fails, as " + refutation.cause +
                               "; whowins::find_mistake may show a fault in the game");
      verdict = engine.decide_in_graph(position).verdict;
    }
  }
}

} // namespace whowins::detail
