#pragma once

#include "geography/directed/lemmas/worker.hpp"
#include "search/proof/script.hpp"

namespace whowins::geography::lemmas {

/// Writes a `ranges` step for a position that has been solved (docs/internals/proof-format.md). A
/// store keeps no derivations, so this derives the lemmas anew, and asks the store only which moves
/// win. It searches again where the store has forgotten.
void prove(const Position& root, Verdict verdict, Order order, Store& solved,
           search::Engine& engine, proof::Script& script);

} // namespace whowins::geography::lemmas
