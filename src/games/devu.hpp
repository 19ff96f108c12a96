#pragma once

#include "games/report.hpp"
#include "rules/levels.hpp"

namespace whowins::games {

/// DevuAndGame, on a legal array. Takes linear time.
Report analyse_devu(const rules::Levels& levels, Request request);

} // namespace whowins::games
