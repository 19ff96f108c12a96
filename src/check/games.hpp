// The games whose proofs are more, or other, than a replay of geography.
#pragma once

#include "check/proof_text.hpp"
#include "rules/battle.hpp"
#include "rules/board.hpp"
#include "rules/levels.hpp"

#include <optional>

namespace whowins::check {

/// `wins` is for the player to move.
void check_dance(rules::Battle battle, bool wins, ProofText& proof);
void check_devu(const rules::Levels& levels, bool leaves, ProofText& proof);
void check_zcut(const rules::Board& board, std::uint32_t value, ProofText& proof);
/// Returns the length of the game from `start`, or nothing if it is a draw.
std::optional<std::uint32_t> check_token(const Graph& graph, Vertex start, ProofText& proof);

} // namespace whowins::check
