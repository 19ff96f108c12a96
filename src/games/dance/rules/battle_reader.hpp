#pragma once

#include "base/text/lines.hpp"
#include "games/dance/rules/battle.hpp"

namespace whowins::rules {

/// Reads the number of moves n, the number of turns m, and m turns. Throws `InputError` if the
/// history is illegal.
Battle read_battle(text::Lines& lines);
/// Returns the battle in the format that `read_battle` reads.
std::string battle_text(const Battle& battle);

std::string fingerprint(const Battle& battle);

} // namespace whowins::rules
