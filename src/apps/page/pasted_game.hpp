#pragma once

#include <whowins/position.hpp>

namespace whowins::page {

/// Plays the moves of a game as a person has written it down: one move a line, or several with
/// commas, arrows or spaces between them. The list may begin with the token's starting vertex. An
/// illegal move throws an `InputError` that gives its line.
void play_pasted(Position& position, std::string_view pasted);

} // namespace whowins::page
