#pragma once

#include "games/report.hpp"
#include "games/zcut_values.hpp"
#include "proof/script.hpp"

namespace whowins::games {

/// The value of the whole board, with the computer to cut.
Report analyse_zcut(const ZcutValues& values, Request request);

/// Writes a strategy for each side: the player's to secure the value, the computer's to deny more.
void prove_zcut(const rules::Board& board, const ZcutValues& values, proof::Script& script);

/// A sentence with the values of both halves, and the one to keep.
std::string explain_cut(const ZcutValues& values, rules::Piece piece, rules::Cut cut);

} // namespace whowins::games
