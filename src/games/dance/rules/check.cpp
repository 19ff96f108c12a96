// Checks a proof for Dance Battle. "Battles of any size" in docs/internals/proof-format.md defines
// the steps that need no graph; any other proof is replayed as undirected edge geography.
#include "base/text/strings.hpp"
#include "check/replay.hpp"
#include "games/dance/rules/battle_reader.hpp"
#include "games/rules/all_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace whowins::checker {
namespace {

/// Requires that the token is in the set, and that every double and pair inside the set is used.
void require_closed(const rules::Battle& battle, const std::set<Vertex>& set, ProofText& proof) {
  proof.require(battle.token() && set.contains(*battle.token()), "the token is not in the kernel");
  const auto inside = std::ranges::count_if(
      battle.turns(), [&](Edge turn) { return set.contains(turn.from) && set.contains(turn.to); });
  proof.require(std::cmp_equal(inside, set.size() * (set.size() + 1) / 2),
                "an unused pair lies inside the kernel");
}

/// Requires that the set has even size, and that each move outside it has used an even number of
/// pairs into it.
void require_even(const rules::Battle& battle, const std::set<Vertex>& set, ProofText& proof) {
  std::map<Vertex, std::size_t> used;
  for (const Edge turn : polled(battle.turns()))
    if (set.contains(turn.from) != set.contains(turn.to))
      ++used[set.contains(turn.from) ? turn.to : turn.from];
  proof.require(set.size() % 2 == 0 &&
                    std::ranges::all_of(used, [](auto move) { return move.second % 2 == 0; }),
                "a move has an odd number of pairs into the kernel");
}

/// `wins` is whether the player to move is claimed to win.
void check_battle(rules::Battle battle, bool wins, ProofText& proof) {
  std::string_view word = proof.next();
  if (word == "turn") {
    const auto& pair = proof.numbers(battle.move_count(), 2);
    proof.require(wins, "the position is claimed to be lost");
    proof.require(battle.play({pair[0], pair[1]}), "the move is not legal");
    wins = false;
    word = proof.next();
  }
  if (word != "spent" && word != "even") {
    proof.require(battle.unused_pairs() <= rules::Battle::most_listed_pairs,
                  "the battle is too large to replay");
    proof.require(battle.token() || battle.move_count() == 0, "the opening needs 'turn'");
    proof.put_back();
    Arena arena({battle.remaining(), std::vector(battle.move_count(), no_vertex)},
                battle.token().value_or(no_vertex));
    replay(arena, wins, proof);
    return;
  }
  proof.require(!wins, "the position is claimed to be won");
  const auto& listed = proof.numbers(word == "even" ? battle.move_count() : 0);
  std::set<Vertex> kernel(listed.begin(), listed.end());
  proof.require(kernel.size() == listed.size(), "a vertex is listed twice");
  if (word == "even")
    require_even(battle, kernel, proof);
  else
    for (const Edge turn : polled(battle.turns()))
      if (turn.is_loop())
        kernel.insert(turn.from);
  require_closed(battle, kernel, proof);
}

std::string check_dance(Claim& claim) {
  rules::Battle battle = rules::read_battle(claim.input);
  claim.require_input(rules::fingerprint(battle));
  std::string shown = fmt::format("in the Dance Battle of {} after {}, the opener (you) {}",
                                  text::counted(battle.move_count(), "move"),
                                  text::counted(battle.turns().size(), "turn"), claim.outcome());
  const bool mover_wins = claim.wins() == battle.your_turn();
  check_battle(std::move(battle), mover_wins, claim.proof);
  return shown;
}

} // namespace

constinit const Rules dance_rules{"dance", input::encoding_only, check_dance};

} // namespace whowins::checker
