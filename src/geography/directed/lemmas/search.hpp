// The driver of the search that learns lemmas. It chooses the order of search, runs the workers in
// rounds of growing size, and keeps the store within its memory. "Lemmas" in
// docs/internals/search.md describes it.
#pragma once

#include "geography/directed/lemmas/worker.hpp"

namespace whowins::geography::lemmas {

/// Returns the order that suits a position, or nothing if lemmas cannot be used for it.
std::optional<Order> order_for(const Snapshot& position);

/// Searches with the engine's threads, and adds lemmas to the store. The outcome's move is an arc
/// of the store's set. With a budget of 0, this only looks for lemmas about the position and its
/// children. May throw `LineTooLong`.
Outcome solve(const LabelledPosition& root, Order order, Store& store, search::Engine& engine,
              search::NodeBudget max_nodes);

} // namespace whowins::geography::lemmas
