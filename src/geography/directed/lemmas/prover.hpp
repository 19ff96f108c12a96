// Writes the proof of a position that the search with lemmas has solved. The store keeps no
// derivations, so a second pass derives the lemmas again, and asks the store only which moves win.
// "Ranges" in docs/internals/proof-format.md defines the output.
#pragma once

#include "geography/directed/lemmas/worker.hpp"
#include "search/proof/script.hpp"

namespace whowins::geography::lemmas {

/// Writes a `ranges` step that proves the verdict. It searches again wherever `solved` has
/// forgotten a winning move, and throws `proof::Unfinished` if that reaches a limit.
void prove(const LabelledPosition& root, Verdict verdict, Order order, Store& solved,
           search::Engine& engine, proof::Script& script);

} // namespace whowins::geography::lemmas
