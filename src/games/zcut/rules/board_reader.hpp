#pragma once

#include "games/zcut/rules/board.hpp"
#include "input/table/tokens.hpp"

#include <optional>

namespace whowins::rules {

/// Reads N, M and M coins. Does not wait for any input after them, since the judge is interactive.
Board read_board(input::Tokens& tokens);

/// Reads "hor" or "ver", without waiting for more input. Returns nothing at the end of the input.
std::optional<Cut> read_cut(input::Tokens& tokens);

std::string fingerprint(const Board& board);

/// Reads a board and any cuts that follow it, and returns the board.
Board read_transcript(text::Lines& lines);

} // namespace whowins::rules
