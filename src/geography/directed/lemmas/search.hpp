#pragma once

#include "geography/directed/lemmas/worker.hpp"

namespace whowins::geography::lemmas {

/// The order that suits a position, or none if lemmas cannot serve it.
std::optional<Order> order_for(const Snapshot& position);

/// Searches with the session's threads, and adds to the store. A move is an arc of the store's set.
/// With no effort, it only looks the position's moves up. May throw `LineTooLong`.
Outcome solve(const Position& root, Order order, Store& store, search::Session& session,
              search::Effort effort);

} // namespace whowins::geography::lemmas
