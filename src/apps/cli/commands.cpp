// Every command, and every option that is not a game's own.
#include "apps/cli/program.hpp"
#include "apps/solve_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <forward_list>

namespace whowins::cli {
namespace {

using enum Option::Type;
using apps::json_option;
using games::Game;

constexpr Option hard_option{"hard", Flag, "",
                             "Add the cases that need insight, or pass the original limits"};
constexpr Option seed_option{"seed", Count, "S", "The same seed gives the same inputs", "1"};

constexpr auto playing_options = std::to_array<Option>({
    {"side", Choice, "first|second", "Whether you make the next move",
     "first, or the problem's own 'you'"},
    {"time-limit", Seconds, "SECONDS", "The solver's thinking time for a move", "3"},
    apps::memory_option,
    apps::threads_option,
});

/// An option only refers to its texts, so those that are put together are kept for good.
std::string_view kept(std::string text) {
  static std::forward_list<std::string> texts;
  return texts.emplace_front(std::move(text));
}

std::vector<Option> with_options_of(const Game& game, std::string_view no_file,
                                    std::span<const Option> more) {
  std::vector<Option> options{{"FILE", Text, "", game.input, no_file}};
  std::ranges::remove_copy(game.rules.options, std::back_inserter(options), "", &Option::help);
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

Command solving(const Game& game) {
  return {std::string(game.name()),
          fmt::format("{}: {}", game.title, game.summary),
          std::string(game.command),
          run_solve,
          with_options_of(game, "standard input", apps::solve_options(game)),
          &game};
}

Command playing() {
  Command play{"play", "Play a game against the solver", "whowins play words"};
  for (const Game* game : games::registry)
    if (!game->solitaire)
      play.commands.push_back({std::string(game->name()), std::string(game->title),
                               fmt::format("whowins play {}", game->name()), run_play,
                               with_options_of(*game, "an example", playing_options), game});
  return play;
}

/// The argument that names one of the games that have this member.
template <class Member>
Option game_argument(Member Game::* member) {
  std::string names;
  for (const Game* game : games::registry)
    if (game->*member != nullptr)
      names.append(names.empty() ? "" : "|") += game->name();
  return {"GAME", Choice, kept(names), "The game"};
}

/// Takes the sizes of every game, and leaves it to the chosen one to judge them.
Command generating() {
  Command gen{"gen",
              "Write a random legal input",
              "whowins gen dance --size 10 --turns 12 --doubles 4 --seed 7",
              run_gen,
              {game_argument(&Game::generate), seed_option}};
  for (const Game* game : games::registry) {
    for (const Option& size : game->sizes) {
      const auto same = std::ranges::find(gen.options, size.name, &Option::name);
      const std::string help = fmt::format("{}: {}", game->name(), size.help);
      if (same == gen.options.end())
        gen.options.push_back({size.name, size.type, size.value, kept("In " + help)});
      else
        same->help = kept(fmt::format("{}; in {}", same->help, help));
    }
  }
  return gen;
}

Command judging() {
  const std::vector<Option> options{
      game_argument(&Game::problem),
      {"SOURCE", List, "", "A source file, or a folder of them", "the command that follows --"},
      {"cases", Text, "DIR", "Run the folder's *.in files instead of the built-in cases"},
      hard_option,
      {"fail-fast", Flag, "", "Stop at a solution's first failure"},
      {"keep", Text, "FILE", "Write the failing input there; for a folder, into that folder"},
      {"languages", Text, "FILE", "Rows to add to the table of languages"},
      seed_option,
      {"time-limit", Seconds, "SECONDS", "CPU time for each case", "2"},
      {"memory", Bytes, "SIZE", "Memory for each case", "256M"},
      json_option};
  return {"judge", "Grade a solution to one of the contest problems",
          "whowins judge dance solution.cpp\n  whowins judge zcut -- python3 player.py", run_judge,
          options};
}

Command whole_program() {
  Command whowins{"whowins", "Says who wins under perfect play, and shows the winning move.",
                  "whowins dance examples/battle.txt --explain\n\n'whowins COMMAND --help' "
                  "describes a command."};
  for (const Game* game : games::registry)
    whowins.commands.push_back(solving(*game));
  const auto add = [&whowins](const char* name, const char* summary, const char* example, auto run,
                              std::vector<Option> options) {
    whowins.commands.push_back({name, summary, example, run, std::move(options)});
  };
  add("check", "Verify a proof against its input and the bare rules",
      "whowins check examples/battle.txt examples/battle.proof", run_check,
      {{"FILE", Text, "", "The input that the proof is about"},
       {"PROOF", Text, "", "A file written by --proof"}});
  whowins.commands.push_back(playing());
  add("serve", "Play and explore in a browser", "whowins serve --port 8000", run_serve,
      {{"port", Count, "P", "On 127.0.0.1; 0 takes any free one", "8137", "", 0, 65535}});
  whowins.commands.insert(whowins.commands.end(), {judging(), generating()});
  add("export", "Write a problem as a contest package",
      "whowins export zcut zcutproblem --to kattis-2025-09", run_export,
      {game_argument(&Game::problem),
       {"DIR", Text, "", "A new or empty folder"},
       {"to", Choice, "kattis-legacy|kattis-2025-09|oj", "The package's format", "kattis-legacy"},
       hard_option,
       {"seed", Count, "S", "The same seed gives the same secret cases", "drawn at random"}});
  add("bench", "Solve a fixed workload on one thread", "whowins bench", run_bench, {});
  return whowins;
}

} // namespace

const Command& program() {
  static const Command whowins = whole_program();
  return whowins;
}

} // namespace whowins::cli
