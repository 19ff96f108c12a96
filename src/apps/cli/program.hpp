#pragma once

#include "games/game.hpp"

#include <whowins/session.hpp>

namespace whowins::cli {

using input::Option;

enum class Exit : std::uint8_t {
  Answered = 0,
  Rejected = 1,
  BadInput = 2,
  Undecided = 3,
  Failed = 4
};

struct Invocation;
/// Lends a session other processes to search with.
using Spread = std::function<void(const Invocation&, Session&)>;

/// The parser, the man page and the completions all follow from a tree of these.
struct Command {
  std::string name;
  std::string summary;
  std::string example;
  Exit (*run)(const Invocation&) = nullptr;
  std::vector<Option> options{};
  const games::Game* game = nullptr;
  std::vector<Command> commands{};
};

const Command& program();

/// A parsed command line.
struct Invocation {
  const Command& command;
  input::Settings options{command.options};
  /// The rest of a literal input, or what follows "--" for the judge.
  std::vector<std::string> more_words{};
  Spread spread{};

  /// The command's own, or the one that its argument GAME names.
  const games::Game& game() const {
    return command.game != nullptr ? *command.game : games::game_named(*options.text("GAME"));
  }
  std::string file() const { return options.text("FILE").value_or("-"); }
};

/// Returns nothing if it has printed help. Throws `InputError` on bad usage.
std::optional<Invocation> parse_command_line(std::vector<std::string> arguments);

/// Turns what the job throws into a message and an exit status.
Exit guarded(const std::function<Exit()>& job);
/// All of whowins. With `spread`, only the commands that solve a position are allowed.
int run_program(std::vector<std::string> arguments, const Spread& spread = {});

Exit run_solve(const Invocation& invocation);
Exit run_check(const Invocation& invocation);
Exit run_play(const Invocation& invocation);
Exit run_serve(const Invocation& invocation);
Exit run_judge(const Invocation& invocation);
Exit run_gen(const Invocation& invocation);
Exit run_export(const Invocation& invocation);
Exit run_bench(const Invocation& invocation);

} // namespace whowins::cli
