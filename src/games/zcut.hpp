#pragma once

#include "games/report.hpp"
#include "games/zcut_values.hpp"

namespace whowins::games {

/// The value of the whole board, with the computer to cut.
Report analyse_zcut(const ZcutValues& values, Request request);

/// A sentence with the values of both halves, and the one to keep.
std::string explain_cut(const ZcutValues& values, rules::Piece piece, rules::Cut cut);

} // namespace whowins::games
