#include "geography/directed/directed_search.hpp"

#include "geography/directed/lemmas/prover.hpp"
#include "geography/directed/lemmas/search.hpp"

namespace whowins::geography {
namespace {

Decision search_with_table(DirectedCursor& root, const Budget& budget, proof::Script* script) {
  Decision decision = decide_by_search(root, budget);
  decision.rename(root.position().names());
  if (script != nullptr && decision.verdict != Verdict::Unknown) {
    script->translate(root.position().names());
    proof::write_strategy(root, decision.verdict, budget.engine, *script);
    script->translate({});
  }
  return decision;
}

/// Returns nothing, and has written nothing, if the game turns out too long for lemmas.
std::optional<Decision> search_with_lemmas(const Snapshot& snapshot, lemmas::Order order,
                                           const Budget& budget, proof::Script* script) {
  lemmas::Store& store = lemmas::Store::admitting(snapshot, budget.engine);
  const lemmas::LabelledPosition root(store.arc_set(), snapshot);
  Outcome outcome;
  try {
    outcome = lemmas::solve(root, order, store, budget.engine, budget.max_nodes);
  } catch (const lemmas::LineTooLong&) {
    return std::nullopt;
  }
  if (script != nullptr && outcome.verdict != Verdict::Unknown)
    lemmas::prove(root, outcome.verdict, order, store, budget.engine, *script);
  return Decision::of(outcome,
                      [&](lemmas::ArcId arc) { return store.arc_set().arcs()[arc].names; });
}

Decision search_with_either(DirectedCursor& root, const Budget& budget, proof::Script* script) {
  const Snapshot snapshot = root.snapshot();
  const auto order = lemmas::order_for(snapshot);
  // A long best-first search keeps most of its work in proof numbers rather than in lemmas. Only
  // the search with the table can send those to another rank or save them in a checkpoint.
  const search::Hooks& hooks = budget.engine.hooks();
  if (!order || (order == lemmas::Order::ProofNumbers && (hooks.delegate || hooks.on_pause)))
    return search_with_table(root, budget, script);

  // A node is cheaper without lemmas, and most positions need few nodes, so try that first.
  const search::NodeBudget trial_nodes = std::min(budget.max_nodes, 2 * budget.engine.solo_nodes());
  if (Decision decision = search_with_table(root, {budget.engine, trial_nodes}, script);
      decision.settled())
    return decision;
  if (auto decision = search_with_lemmas(snapshot, *order,
                                         {budget.engine, budget.max_nodes - trial_nodes}, script))
    return *decision;
  return search_with_table(root, budget, script);
}

} // namespace

Decision search_reduced(DirectedCursor& root, const Budget& budget, proof::Script* script) {
  Decision decision = search_with_either(root, budget, script);
  if (script != nullptr && decision.verdict == Verdict::Unknown)
    throw proof::Unfinished();
  return decision;
}

} // namespace whowins::geography
