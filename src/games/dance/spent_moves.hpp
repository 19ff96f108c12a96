#pragma once

#include "base/hash_tables.hpp"
#include "games/dance/rules/battle.hpp"
#include "geography/decision.hpp"

namespace whowins::games {

/// The moves of a battle whose double has been used. They are a kernel as soon as no pair between
/// them is unused, which decides battles of any size without building their graph.
class SpentMoves {
public:
  /// Takes time linear in the turns.
  explicit SpentMoves(const rules::Battle& battle);

  bool has(Vertex move) const { return members_.contains(move); }

  /// Call these with the battle's last turn in place: after playing it, and before undoing it.
  void add_last_turn(const rules::Battle& battle);
  void remove_last_turn(const rules::Battle& battle);

  /// Applies the kernel rule now and one turn ahead. Needs a battle that has begun.
  geography::Decision decide(const rules::Battle& battle) const;

private:
  /// The used pairs that the battle's last turn brought inside the set.
  std::uint64_t gained_by_last_turn(const rules::Battle& battle) const;

  std::vector<Vertex> order_; ///< As the doubles were played.
  HashSet<Vertex> members_;
  std::uint64_t used_inside_ = 0;
};

} // namespace whowins::games
