// A dance move is *spent* once its double has been used. The spent moves are a kernel as soon as
// every pair between them is used, which decides a battle of any size without building its graph.
// "Dance Battle" in docs/internals/theory.md proves it.
#pragma once

#include "base/hash_tables.hpp"
#include "games/dance/rules/battle.hpp"
#include "geography/decision.hpp"

namespace whowins::games {

class SpentMoves {
public:
  /// Takes time linear in the turns.
  explicit SpentMoves(const rules::Battle& battle);

  bool has(Vertex move) const { return members_.contains(move); }

  /// Call these with the battle's last turn in place: after playing it, and before undoing it.
  void add_last_turn(const rules::Battle& battle);
  void remove_last_turn(const rules::Battle& battle);

  /// Applies the kernel rule now and one turn ahead. The battle must have at least one turn.
  geography::Decision decide(const rules::Battle& battle) const;

private:
  /// How much the battle's last turn adds to `used_inside_`.
  std::uint64_t gained_by_last_turn(const rules::Battle& battle) const;

  std::vector<Vertex> order_; ///< The spent moves, in the order of their doubles.
  HashSet<Vertex> members_;
  std::uint64_t used_inside_ = 0; ///< The used pairs between two distinct spent moves.
};

} // namespace whowins::games
