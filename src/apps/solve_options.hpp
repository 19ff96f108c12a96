// The options for solving that are not specific to one game, shared by the command line and Python.
#pragma once

#include "games/game.hpp"

#include <whowins/job.hpp>

namespace whowins::apps {

inline constexpr input::Option json_option{"json", input::Flag, "", "Print the same facts as JSON"};
inline constexpr input::Option memory_option{
    "memory", input::Bytes, "SIZE", "Memory for the search, as 512M or 2G", "a quarter of all"};
inline constexpr input::Option threads_option{
    "threads", input::Count, "N", "Threads for the search", "all cores", "", 1, 1024};

std::vector<input::Option> solve_options(const games::Game& game);

// For the functions below, `settings` must cover both the game's own options and those for solving.
Options game_options(const games::Game& game, const input::Settings& settings);
Limits limits_of(const input::Settings& settings);
/// Throws `InputError` if the options do not go together.
Job job_of(const games::Game& game, const input::Settings& settings, Input input);

} // namespace whowins::apps
