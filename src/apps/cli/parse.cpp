// The only file that includes CLI11, which is slow to compile.
#include "apps/cli/output.hpp"
#include "apps/cli/program.hpp"
#include "base/text/strings.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace whowins::cli {
namespace {

/// The commands that the leading words name, from the root down. This is not left to CLI11, whose
/// error for an unknown command would not list the known ones.
std::vector<const Command*> path_of(std::span<const std::string> words) {
  std::vector path{&program()};
  for (std::string name = "whowins";
       !path.back()->commands.empty() && !words.empty() && !words.front().starts_with('-');
       name += ' ' + path.back()->name, words = words.subspan(1)) {
    const std::vector<Command>& inner = path.back()->commands;
    const auto named = std::ranges::find(inner, words.front(), &Command::name);
    if (named == inner.end()) {
      std::vector<std::string> names;
      std::ranges::transform(inner, std::back_inserter(names), &Command::name);
      throw InputError(name, {},
                       text::quote(words.front()) + " is not one of " +
                           text::listed(names, names.size()));
    }
    path.push_back(&*named);
  }
  return path;
}

void declare(const Option& option, CLI::App& app, input::Settings& into) {
  const auto take = [&](const std::string& value) { into.set(option.name, value); };
  const auto take_all = [take](const std::vector<std::string>& values) {
    std::ranges::for_each(values, take);
  };
  const std::string help = option.full_help();
  CLI::Option* const declared =
      option.type == input::Flag ? app.add_flag_callback(
                                       option.flag(), [take] { take({}); }, help)
      : option.type == input::List
          ? app.add_option_function<std::vector<std::string>>(option.flag(), take_all, help)
                ->allow_extra_args(option.is_positional())
          : app.add_option_function<std::string>(option.flag(), take, help);
  declared->type_name(std::string(option.value))
      ->required(option.is_positional() && option.fallback.empty());
}

} // namespace

std::optional<Invocation> parse_command_line(std::vector<std::string> arguments) {
  const std::vector<const Command*> path = path_of(arguments);
  const Command& command = *path.back();
  std::string name;
  for (const Command* outer : path)
    name += (name.empty() ? "" : " ") + outer->name;
  arguments.erase(arguments.begin(), arguments.begin() + std::ssize(path) - 1);

  Invocation invocation{command};
  CLI::App app(command.summary, name);
  app.footer("Example:\n  " + command.example);
  if (path.size() == 1)
    app.set_version_flag("--version", "whowins " WHOWINS_VERSION);
  for (const Command& inner : command.commands) // Only to be listed in the help.
    app.add_subcommand(inner.name, inner.summary)->group("Commands");
  for (const Option& option : command.options)
    declare(option, app, invocation.options);
  // The shell splits an unquoted literal input into several words.
  app.allow_extras(command.game != nullptr && command.game->is_literal != nullptr);
  if (const auto dashes = std::ranges::find(arguments, "--");
      dashes != arguments.end() && invocation.options.find("SOURCE") != nullptr) {
    invocation.more_words.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }

  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
    for (const std::string& word :
         app.get_allow_extras() ? app.remaining() : std::vector<std::string>())
      if (invocation.more_words.emplace_back(word).starts_with("--"))
        throw CLI::ExtrasError({word});
  } catch (const CLI::CallForVersion& version) {
    print(std::string(version.what()) + "\n");
    return std::nullopt;
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(name, {}, std::string(error.what()) + "\nTry '" + name + " --help'.");
  }
  if (command.run == nullptr)
    throw InputError(app.help());
  return invocation;
}

} // namespace whowins::cli
