#pragma once

#include "games/game.hpp"

#include <whowins/session.hpp>

namespace whowins::cli {

using input::Option;

/// The exit statuses. `Rejected` is for a proof or a submission, and `Failed` for an error of the
/// program or the system.
enum class Exit : std::uint8_t {
  Answered = 0,
  Rejected = 1,
  BadInput = 2,
  Undecided = 3,
  Failed = 4
};

struct Invocation;
/// The hook by which whowins-mpi hands a session's searches to the other ranks.
using AttachCluster = std::function<void(const Invocation&, Session&)>;

/// A node in the tree of commands, from which the parser, the man page and the shell completions
/// are all generated.
struct Command {
  std::string name;
  std::string summary;
  std::string example;
  Exit (*run)(const Invocation&) = nullptr;
  std::vector<Option> options{};
  const games::Game* game = nullptr;
  std::vector<Command> commands{};
};

/// The root of the tree.
const Command& program();

/// A parsed command line.
struct Invocation {
  const Command& command;
  input::Settings options{command.options};
  /// The rest of a literal input, or what follows "--" for the judge.
  std::vector<std::string> more_words{};
  AttachCluster attach_cluster{};

  /// The game that the command belongs to, or else the one that its argument GAME names.
  const games::Game& game() const {
    return command.game != nullptr ? *command.game : games::game_named(*options.text("GAME"));
  }
  std::string file() const { return options.text("FILE").value_or("-"); }
};

/// Returns nothing if it has printed the help or the version. Throws `InputError` on bad usage.
std::optional<Invocation> parse_command_line(std::vector<std::string> arguments);

/// Runs `job`, and turns any exception into a message and an exit status.
Exit guarded(const std::function<Exit()>& job);
/// Parses and runs a command line, and returns the exit status. With `attach_cluster`, only the
/// commands that solve a position are allowed.
int run_program(std::vector<std::string> arguments, const AttachCluster& attach_cluster = {});

Exit run_solve(const Invocation& invocation);
Exit run_check(const Invocation& invocation);
Exit run_play(const Invocation& invocation);
Exit run_serve(const Invocation& invocation);
Exit run_judge(const Invocation& invocation);
Exit run_gen(const Invocation& invocation);
Exit run_export(const Invocation& invocation);
Exit run_bench(const Invocation& invocation);

} // namespace whowins::cli
