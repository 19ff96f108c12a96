#pragma once

#include "games/game.hpp"
#include "games/problem.hpp"

namespace whowins::judge {

using games::Case;
using games::Game;

/// The built-in cases, from tiny to large. The same seed gives the same ones on any platform.
std::vector<Case> suite(const Game& game, std::uint64_t seed, bool with_hard);

/// The report on a case's input.
Report solve(const Game& game, const std::string& input, const Limits& limits = {},
             const Question& question = {});

/// The folder's NAME.in files, or if it has none its NAME.txt files, smallest first. An answer in
/// NAME.ans or NAME.out is checked where the solver is quick, and a missing one is computed.
std::vector<Case> read_cases(const Game& game, const std::string& folder,
                             const std::atomic<bool>& stop, const text::Notes& notes);

} // namespace whowins::judge
