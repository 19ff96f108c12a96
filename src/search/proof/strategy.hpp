#pragma once

#include "search/proof/script.hpp"

#include "search/engine.hpp"

namespace whowins::proof {

/// A cursor that can account, step by step, for all that it prunes.
class ProofCursor : public search::PortableCursor {
public:
  /// Writes a step that has the move as its arguments.
  virtual void write_move(std::string_view word, std::uint32_t move, Script& script) const = 0;
  /// If an earlier one of `legal_moves` is as good by symmetry, writes so and returns true.
  virtual bool write_symmetry(std::uint32_t /*move*/, Script& /*script*/) const { return false; }
  /// Like `play`, and writes the reductions that follow the move.
  virtual void play_and_write(std::uint32_t move, Script& script) = 0;
  /// Writes the proof of a position that `expand` has reported as decided, and returns true; or
  /// returns false for any other. Follows `play_and_write`.
  virtual bool conclude(Verdict verdict, Script& script) = 0;
  /// Like `key`, and gives the order of the symbols that the key is based on, if there is one.
  virtual Key labelled_key(std::vector<Symbol>& /*labels*/) { return key(); }
};

/// Writes the winner's strategy from the cursor's position, whose verdict the engine has found.
/// It follows the engine's table, and searches again where that has forgotten.
void write_strategy(ProofCursor& cursor, Verdict verdict, search::Engine& engine, Script& script);

} // namespace whowins::proof
