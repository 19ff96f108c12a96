// The tree of commands, with every option that is not specific to one game.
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
                             "Add cases that need insight or exceed the original limits"};
constexpr Option seed_option{"seed", Count, "S", "The same seed gives the same inputs", "1"};

constexpr auto play_options = std::to_array<Option>({
    {"side", Choice, "first|second", "Whether you make the next move",
     "first, or the problem's own 'you'"},
    {"time-limit", Seconds, "SECONDS", "The solver's thinking time for a move", "3"},
    apps::memory_option,
    apps::threads_option,
});

/// An `Option` holds only views of its strings, so a string that is built at run time is stored
/// until the program ends.
std::string_view intern(std::string text) {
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

Command solve_command(const Game& game) {
  return {std::string(game.name()),
          fmt::format("{}: {}", game.title, game.summary),
          std::string(game.command),
          run_solve,
          with_options_of(game, "standard input", apps::solve_options(game)),
          &game};
}

Command play_command() {
  Command play{"play", "Play a game against the solver", "whowins play words"};
  for (const Game* game : games::registry)
    if (!game->solitaire)
      play.commands.push_back({std::string(game->name()), std::string(game->title),
                               fmt::format("whowins play {}", game->name()), run_play,
                               with_options_of(*game, "an example", play_options), game});
  return play;
}

/// The positional argument GAME, whose choices are the games in which `member` is set.
template <class Member>
Option game_argument(Member Game::* member) {
  std::string names;
  for (const Game* game : games::registry)
    if (game->*member != nullptr)
      names.append(names.empty() ? "" : "|") += game->name();
  return {"GAME", Choice, intern(names), "The game"};
}

/// `gen` accepts the size options of every game. `run_gen` validates them against the chosen one.
Command gen_command() {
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
        gen.options.push_back({size.name, size.type, size.value, intern("In " + help)});
      else
        same->help = intern(fmt::format("{}; in {}", same->help, help));
    }
  }
  return gen;
}

Command judge_command() {
  const std::vector<Option> options{
      game_argument(&Game::problem),
      {"SOURCE", List, "", "A source file, or a folder of them", "the command that follows --"},
      {"cases", Text, "DIR", "Run the folder's *.in files instead of the built-in cases"},
      hard_option,
      {"fail-fast", Flag, "", "Stop at a solution's first failure"},
      {"keep", Text, "FILE",
       "Write the failing input to this file; name a folder if SOURCE is one"},
      {"languages", Text, "FILE", "Add the file's rows to the table of languages"},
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
    whowins.commands.push_back(solve_command(*game));
  const auto add = [&whowins](const char* name, const char* summary, const char* example, auto run,
                              std::vector<Option> options) {
    whowins.commands.push_back({name, summary, example, run, std::move(options)});
  };
  add("check", "Verify a proof against its input and the bare rules",
      "whowins check examples/battle.txt examples/battle.proof", run_check,
      {{"FILE", Text, "", "The input that the proof is about"},
       {"PROOF", Text, "", "A file written by --proof"}});
  whowins.commands.push_back(play_command());
  add("serve", "Play and explore in a browser", "whowins serve --port 8000", run_serve,
      {{"port", Count, "P", "The port on 127.0.0.1; 0 takes any free one", "8137", "", 0, 65535}});
  whowins.commands.insert(whowins.commands.end(), {judge_command(), gen_command()});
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
