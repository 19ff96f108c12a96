#pragma once

#include "games/match.hpp"

namespace whowins::games {

std::string_view method_name(geography::Method method);

/// Fills in the report's explanation and its line of best play.
void explain(Match& match, const Match::Ruling& ruling, search::Session& session, Report& report);

} // namespace whowins::games
