#pragma once

#include "games/report.hpp"
#include "proof/script.hpp"
#include "rules/levels.hpp"

namespace whowins::games {

/// DevuAndGame, on a legal array. Takes linear time.
Report analyse_devu(const rules::Levels& levels, Request request);

void prove_devu(const rules::Levels& levels, proof::Script& script);

} // namespace whowins::games
