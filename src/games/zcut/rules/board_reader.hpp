#pragma once

#include "games/zcut/rules/board.hpp"
#include "input/table/tokens.hpp"

#include <optional>

namespace whowins::rules {

/// Reads N, M and M coins, and waits for no input beyond them.
Board read_board(input::Tokens& tokens);

/// Reads "hor" or "ver", and waits for no input beyond it. Empty at the end of the input.
std::optional<Cut> read_cut(input::Tokens& tokens);

std::string fingerprint(const Board& board);

/// Reads to the end: a whole transcript stands for its board.
Board read_transcript(text::Lines& lines);

} // namespace whowins::rules
