#pragma once

#include "geography/directed/lemmas/worker.hpp"

namespace whowins::geography::lemmas {

/// The order that suits a position, or none if lemmas cannot serve it.
std::optional<Order> order_for(const Snapshot& position);

/// Searches with the engine's threads, and adds to the store. A move is an arc of the store's set.
/// With no budget, it only looks the position's moves up. May throw `LineTooLong`.
Outcome solve(const Position& root, Order order, Store& store, search::Engine& engine,
              search::NodeBudget max_nodes);

} // namespace whowins::geography::lemmas
