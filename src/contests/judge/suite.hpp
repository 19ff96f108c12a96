#pragma once

#include "games/game.hpp"
#include "games/problem.hpp"

namespace whowins::judge {

using games::Case;
using games::Game;

/// The built-in cases, from tiny to large. The same seed gives the same ones on any platform.
std::vector<Case> suite(const Game& game, std::uint64_t seed, bool with_hard);

/// Solves the position in a case's input.
Report solve(const Game& game, const std::string& input, const Limits& limits = {},
             const Question& question = {});

/// The cases in the folder's NAME.in files, or its NAME.txt files if it has none, smallest first.
/// An answer in NAME.ans or NAME.out is verified, but a Win or Lose that would take over a second
/// to verify is trusted. A missing answer is computed.
std::vector<Case> read_cases(const Game& game, const std::string& folder,
                             const std::atomic<bool>& stop, const text::Notes& notes);

} // namespace whowins::judge
