// Explains a decision on a geography game in plain sentences, for `--explain`.
#pragma once

#include "games/match.hpp"

namespace whowins::games {

/// The most moves that a line of best play shows.
inline constexpr std::size_t longest_line = 60;

/// The name that `Answer::method` gives to a method.
std::string_view method_name(Method method);

/// Returns a sentence such as "Pairing up neighbouring vertices decides 9 vertices."
std::string explain_method(Method method, std::size_t starts, Vocabulary words);

/// Fills in the report's explanation and its line of best play.
void explain(Match& match, const Decision& decision, search::Engine& engine, Report& report);

} // namespace whowins::games
