#pragma once

#include "base/text/lines.hpp"
#include "games/dance/rules/battle.hpp"

namespace whowins::rules {

/// Reads n, m and m turns, and refuses an illegal history.
Battle read_battle(text::Lines& lines);
/// What `read_battle` reads.
std::string battle_text(const Battle& battle);

std::string fingerprint(const Battle& battle);

} // namespace whowins::rules
