// Turns a finished search into a proof: a depth-first walk that writes one move for the winner and
// every move for the loser. docs/internals/proof-format.md specifies the steps.
#pragma once

#include "search/proof/script.hpp"

#include "search/engine.hpp"

namespace whowins::proof {

/// A cursor that can justify each of its reductions and prunings by steps of a proof.
class ProofCursor : public search::PortableCursor {
public:
  /// Writes a step that has the move as its arguments.
  virtual void write_move(std::string_view word, std::uint32_t move, Script& script) const = 0;
  /// If the move is symmetric to an earlier one of `legal_moves`, writes that and returns true.
  virtual bool write_symmetry(std::uint32_t /*move*/, Script& /*script*/) const { return false; }
  /// Like `play`, and writes the reductions that follow the move.
  virtual void play_and_write(std::uint32_t move, Script& script) = 0;
  /// Called after `play_and_write`. If `expand` reported this position as decided, writes its proof
  /// and returns true.
  virtual bool conclude(Verdict verdict, Script& script) = 0;
  /// Like `key`, and gives the order of the symbols that the key is based on, if there is one.
  virtual Key labelled_key(std::vector<Symbol>& /*labels*/) { return key(); }
};

/// Writes the winner's strategy from the cursor's position, whose verdict the engine has found.
/// Winning moves come from the engine's table, or from a new search if the table has lost them.
void write_strategy(ProofCursor& cursor, Verdict verdict, search::Engine& engine, Script& script);

} // namespace whowins::proof
