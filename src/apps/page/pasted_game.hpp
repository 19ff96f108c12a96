#pragma once

#include <whowins/position.hpp>

namespace whowins::page {

/// Makes the moves of a game as a person has written it down: one move a line, or several with
/// commas, arrows or spaces between them. It may begin with where the token stands. Throws
/// `InputError`, with the line, at an illegal move.
void play_pasted(Position& position, std::string_view pasted);

} // namespace whowins::page
