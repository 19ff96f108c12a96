#pragma once

#include "proof/script.hpp"

#include "search/session.hpp"

namespace whowins::proof {

/// A cursor that can account, step by step, for all that it prunes.
class Narrator : public Cursor {
public:
  struct Reply {
    std::uint32_t move;
    /// The target of an earlier reply that is as good by symmetry.
    std::optional<Vertex> twin{};
  };

  /// Appends every legal move.
  virtual void replies(std::vector<Reply>& replies) const = 0;
  virtual Edge edge(std::uint32_t move) const = 0;
  /// Like `play`, and writes the reductions that follow the move.
  virtual void play_aloud(std::uint32_t move, Script& script) = 0;
  /// Writes the proof of a position that `expand` has reported as decided, and returns true; or
  /// returns false for any other. Follows `play_aloud`.
  virtual bool conclude(Verdict verdict, Script& script) = 0;
  /// Like `key`, and gives the order of the vertices that the key is based on, if there is one.
  virtual Key labelled_key(std::vector<Vertex>& /*labels*/) { return key(); }
};

/// Writes the winner's strategy from the narrator's position, whose verdict the session has found.
/// It follows the session's table, and searches again where that has forgotten.
void write_strategy(Narrator& narrator, Verdict verdict, search::Session& session, Script& script);

} // namespace whowins::proof
