// What <whowins/solver.hpp> calls.
#include "own/analyse.hpp"
#include "own/api/solver_state.hpp"
#include "own/strategy/find_strategy.hpp"
#include "own/strategy/strategy.hpp"

#include <whowins/solver.hpp>

namespace whowins::detail {
namespace {

using own::AnyAnalysis;
using own::Query;

/// Does the work of one question, with the checks of the rules and the checkpoint around it.
AnyAnalysis run_checked(SolverState& state, Query& query, const AnyPosition& root,
                        const std::function<void(AnyAnalysis&)>& work) {
  const auto look_for_mistakes = [&] {
    if (query.stop_reason() == StopReason::None)
      state.mistakes.run_if_due(root, query.engine().nodes());
  };
  AnyAnalysis analysis;
  query.within_limits([&] {
    // The first question that gets this far ties the checkpoint to its position.
    if (state.file && !state.file->is_resumed())
      state.file->resume(std::make_unique<own::KnowledgeCheckpoint>(state.knowledge, root));
    // Both of these throw if the rules have changed since an earlier question.
    if (root.traits().is_interpreted)
      root.audit_kept_answers();
    else if (!state.has_fixed_rules)
      state.rule_changes.check(root);
    look_for_mistakes();
    work(analysis);
  });
  analysis.stop_reason = query.stop_reason();
  query.within_limits(look_for_mistakes); // The nodes of this search may have made a check due.
  analysis.statistics = query.statistics();
  try {
    if (state.file)
      state.file->save();
  } catch (const std::exception& error) { // A full disk must not cost the verdict.
    analysis.checkpoint_error = error.what();
  }
  return analysis;
}

AnyAnalysis answer(SolverState& state, own::Driver& driver, AnyPosition& root, Wanted wanted) {
  AnyAnalysis analysis = run_checked(state, driver.query(), root, [&](AnyAnalysis& found) {
    own::analyse(driver, root, wanted, found);
  });
  if (wanted.grundy && !analysis.grundy)
    own::explain_missing_grundy(root, driver.query().is_misere(), analysis);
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

void AnySolver::assume_fixed_rules() {
  state_->has_fixed_rules = true;
}

Analysis<std::uint32_t> AnySolver::solve(AnyPosition& position, Wanted wanted) {
  if (wanted.length && position.traits().has_gain)
    throw std::invalid_argument("whowins: a length is for a game without gain()");
  Query query(state_->knowledge, position);
  own::Driver driver(query);
  return answer(*state_, driver, position, wanted);
}

std::string AnySolver::strategy(AnyPosition& position) {
  Query query(state_->knowledge, position);
  own::Driver driver(query);
  const AnyAnalysis analysis = answer(*state_, driver, position, {});
  return own::find_strategy(driver, position, analysis);
}

CanonicalForm AnySolver::canonical_form(AnyPosition& position) {
  if (!position.traits().is_partisan)
    throw std::invalid_argument("whowins: a canonical form needs the moves of each side");
  if (state_->knowledge.misere)
    throw std::invalid_argument("whowins: a canonical form is for normal play, not misere play");
  Query query(state_->knowledge, position);
  std::optional<CanonicalForm> form;
  run_checked(*state_, query, position,
              [&](AnyAnalysis& /*unused*/) { form = own::Driver(query).canonical_form(position); });
  if (!form)
    throw Interrupted("a limit was reached before the canonical form was found (" +
                      std::string(to_string(query.stop_reason())) + ")");
  return *form;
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
