// The only file that includes CLI11, which is slow to compile.
#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "cli/output.hpp"
#include "cli/usage.hpp"
#include "rules/option_names.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace whowins::cli {
namespace {

constexpr const char* memory_help =
    "Memory for the search, as 512M or 2G (default: a quarter of all)";

/// Declares each command and each option once.
class Grammar {
public:
  explicit Grammar(Invocation& into) : into_(into) {
    app_.set_version_flag("--version", "whowins " WHOWINS_VERSION);
    app_.footer("Example:\n  whowins dance examples/battle.txt --explain\n\n"
                "'whowins COMMAND --help' describes a command.");
    app_.require_subcommand(0, 1);

    contest_commands();
    family_commands();
    CLI::App& check =
        command("check", run_check, "Verify a proof against its input and the bare rules",
                "whowins check examples/battle.txt examples/battle.proof");
    check.add_option("FILE", into_.file, "The input that the proof is about")->required();
    text_option(check, "PROOF", "", "A file written by --proof", [this](const std::string& path) {
      into_.proof = path;
    })->required();
    playing_commands();
    judging_commands();
    command("bench", run_bench, "Solve a fixed workload on one thread", "whowins bench");
  }

  CLI::App& app() { return app_; }

private:
  void contest_commands() {
    CLI::App& dance = command("dance", run_position, "Dance Battle: do you win from this history?",
                              "whowins dance examples/battle.txt --explain");
    file(dance, "n, m, then the m turns taken");
    solving(dance);

    CLI::App& devu = command("devu", run_position, "DevuAndGame: does the walk from 0 ever leave?",
                             "whowins devu '{1, -1}' --explain");
    file(devu, "The array, or a file that holds it");
    devu.allow_extras()->parse_complete_callback([this, &devu] { // An unquoted array is many words.
      into_.more_words = devu.remaining();
      for (const std::string& word : into_.more_words)
        if (word.starts_with("--"))
          throw CLI::ExtrasError({word});
    });
    solving(devu);

    CLI::App& zcut = command("zcut", run_zcut, "z-cut: play the protocol, or value a board",
                             "whowins zcut --value examples/board.txt");
    file(zcut, "N, M, the M coins, then each cut");
    zcut.add_flag("--value", into_.value, "Print the coins that perfect play secures");
    solving(zcut);
  }

  void family_commands() {
    CLI::App& geography =
        command("geography", run_graph, "Geography on any graph, or on a stream of them",
                "whowins geography examples/petersen.dot --start a --explain");
    file(geography, "A graph");
    graph_options(geography);
    variant(geography);
    start(geography, "V", "The token's first vertex (default: a row for each)");
    played(geography, "W", "A vertex moved to since; give it once for each move")->needs("--start");
    solving(geography);

    CLI::App& words = command("words", run_words, "Word chain on a list of words",
                              "whowins words examples/countries.txt --played Peru --explain");
    file(words, "A word a line, CSV, or Hunspell .dic");
    word_options(words);
    words.add_flag("--all", into_.all,
                   "A row for each letter: does whoever must start with it win?");
    solving(words);
    words.get_option("--all")->excludes("--proof")->excludes("--draw")->excludes("--checkpoint");

    CLI::App& token =
        command("token", run_graph, "Moving a token when nothing is used up: Win, Lose or Draw",
                "whowins token examples/token.txt");
    file(token, "A graph");
    graph_options(token);
    start(token, "V", "The token's first vertex (default: a row for each)");
    solving(token);
  }

  void playing_commands() {
    CLI::App& play =
        command("play", run_play, "Play a game against the solver", "whowins play words");
    play.require_subcommand(1)->preparse_callback([this](std::size_t) { into_.file.clear(); });
    playing(play, "dance", "Dance Battle");
    CLI::App& geography = playing(play, "geography", "Geography on a graph");
    variant(geography);
    played(geography, "W", "A vertex moved to since; give it once for each move");
    CLI::App& words = playing(play, "words", "Word chain");
    word_options(words);
    for (CLI::App* game : {&geography, &playing(play, "token", "A token game")}) {
      graph_options(*game);
      start(*game, "V", "The token's first vertex (default: the graph's first)");
    }
    playing(play, "zcut", "z-cut: the first side cuts, the second keeps");

    command("serve", run_serve, "Play and explore in a browser", "whowins serve --port 8000")
        .add_option("--port", into_.port, "On 127.0.0.1; 0 takes any free one (default: 8137)")
        ->check(CLI::Range(0, 65535).description(""))
        ->type_name("P");
  }

  CLI::App& playing(CLI::App& play, const char* name, const char* summary) {
    static constexpr rules::NameList<bool, 2> sides{{{"first", true}, {"second", false}}};
    CLI::App& game = *play.add_subcommand(name, summary)
                          ->group("Games")
                          ->footer(std::string("Example:\n  whowins play ") + name)
                          ->callback([this, name] { into_.setup.game = name; });
    game.add_option("FILE", into_.file, "The position (default: an example)");
    choice(
        game, "--side", into_.moves_first, sides,
        "Whether you make the next move (default: first; in dance and zcut, the problem's 'you')");
    limits(game, "The solver's thinking time for a move (default: 3)", memory_help);
    threads(game);
    return game;
  }

  void judging_commands() {
    CLI::App& judge =
        command("judge", run_judge, "Grade a solution to one of the contest problems",
                "whowins judge dance solution.cpp\n  whowins judge zcut -- python3 player.py");
    contest(judge);
    judge
        .add_option("SOURCE", into_.more_words, "A C++ file; or end the line with -- and a command")
        ->check(CLI::ExistingFile.description(""));
    text_option(judge, "--cases", "DIR",
                "Run the folder's *.in files instead of the built-in cases",
                [this](const std::string& folder) { into_.cases = folder; });
    judge.add_flag("--hard", into_.hard, "Add the cases that need insight")->excludes("--cases");
    seed(judge);
    limits(judge, "CPU time for each case (default: 2)", "Memory for each case (default: 256M)");
    json(judge);

    CLI::App& gen = command("gen", run_gen, "Write a random legal input",
                            "whowins gen dance --size 10 --turns 12 --doubles 4 --seed 7");
    game(gen, {"dance", "devu", "zcut", "geography", "words", "token"});
    seed(gen);
    for (const auto& [option, help] :
         {std::pair("--size", "Dance moves, locations, z-cut's N, vertices or words"),
          {"--turns", "Turns taken, in dance"},
          {"--doubles", "Doubles among them"},
          {"--coins", "Coins, in zcut"},
          {"--edges", "Edges, in geography and token"},
          {"--letters", "Letters that words start and end with"}})
      text_option(gen, option, "N", help, [this, name = option](const std::string& count) {
        into_.sizes[name] = parse_count(name, count);
      });
    gen.add_flag_callback(
        "--directed", [this] { into_.sizes["--directed"] = 1; }, "Arcs, in geography");

    CLI::App& package = command("export", run_export, "Write a problem as a contest package",
                                "whowins export zcut zcutproblem --to kattis-2025-09");
    contest(package);
    package.add_option("DIR", into_.file, "A new or empty folder")->required();
    package
        .add_option("--to", into_.package_format, "The package's format (default: kattis-legacy)")
        ->check(CLI::IsMember({"kattis-legacy", "kattis-2025-09", "oj"}));
    seed(package);
  }

  void game(CLI::App& command, const std::vector<std::string>& names) {
    command.add_option("GAME", into_.setup.game, "The game")
        ->required()
        ->check(CLI::IsMember(names));
  }

  void contest(CLI::App& command) {
    game(command, {"dance", "devu", "zcut"});
    command.parse_complete_callback([this] {
      using enum judge::Contest;
      into_.contest = into_.setup.game == "dance"  ? Dance
                      : into_.setup.game == "devu" ? Devu
                                                   : Zcut;
    });
  }

  void seed(CLI::App& command) {
    text_option(command, "--seed", "S", "The same seed gives the same inputs (default: 1)",
                [this](const std::string& seed) { into_.seed = parse_count("--seed", seed); });
  }

  void json(CLI::App& command) {
    command.add_flag("--json", into_.json, "Print the same facts as JSON");
  }

  void limits(CLI::App& command, const char* time_help, const char* size_help) {
    text_option(command, "--time-limit", "SECONDS", time_help, [this](const std::string& value) {
      into_.time_limit = parse_seconds("--time-limit", value);
    });
    text_option(command, "--memory", "SIZE", size_help,
                [this](const std::string& value) { into_.memory = parse_size(value); });
  }

  /// An option that takes one of the names that `names` gives to the values of an enumeration.
  template <class Target, class Value, std::size_t Count>
  static void choice(CLI::App& command, const char* option, Target& target,
                     const std::array<std::pair<std::string_view, Value>, Count>& names,
                     const char* help) {
    std::string all;
    for (const auto& [name, value] : names)
      all += (all.empty() ? "" : "|") + std::string(name);
    text_option(command, option, all.c_str(), help, [&, option, all](const std::string& given) {
      const auto value = text::named(names, text::ascii_lower(given));
      if (!value)
        throw CLI::ValidationError(option, text::quote(given) + " is not one of " + all);
      const Value chosen = *value;
      target = chosen;
    });
  }

  void graph_options(CLI::App& command) {
    graph::ReadOptions& options = into_.setup.graph_options;
    choice(command, "--format", options.format, rules::format_names,
           "The file's format (default: told by the content)");
    choice(command, "--third-column", options.third_column, rules::third_column_names,
           "What a number after an edge is");
    choice(command, "--both-ways", options.both_ways, rules::both_ways_names,
           "How many undirected edges 'a b' and 'b a' are");
  }

  void variant(CLI::App& command) {
    command.add_flag_callback(
        "--directed",
        [this] { into_.setup.graph_options.direction = graph::ReadOptions::Direction::Directed; },
        "Edges lead from their first vertex to their second");
    command.add_flag_callback(
        "--vertex", [this] { into_.setup.uses = Uses::Vertices; },
        "Each vertex can be visited once, rather than each edge used once");
  }

  void word_options(CLI::App& command) {
    rules::WordOptions& options = into_.setup.word_options;
    choice(command, "--rules", options.rules, rules::word_rules_names,
           "The language's rules (default: by the script of most words)");
    text_option(command, "--column", "NAME|N", "The CSV column that holds the words",
                [&options](const std::string& column) { options.column = column; });
    command.add_option("--min-length", options.min_length, "Leave out words with fewer letters")
        ->check(CLI::Range(1, 1000).description(""))
        ->type_name("N");
    command.add_flag("--no-dead-ends", options.no_dead_ends,
                     "Leave out words that none can follow");
    start(command, "LETTER", "The letter that the first word must start with (default: any)");
    played(command, "WORD", "A word said so far; give it once for each, in order");
  }

  void start(CLI::App& command, const char* type, const char* help) {
    text_option(command, "--start", type, help,
                [this](const std::string& name) { into_.setup.start = name; });
  }

  CLI::Option* played(CLI::App& command, const char* type, const char* help) {
    return command.add_option("--played", into_.setup.played, help)
        ->allow_extra_args(false)
        ->type_name(type);
  }

  CLI::App& command(const char* name, Command run, const char* summary,
                    const std::string& example) {
    return *app_.add_subcommand(name, summary)
                ->group("Commands")
                ->footer("Example:\n  " + example)
                ->callback([this, run, name] {
                  into_.command = run;
                  if (into_.setup.game.empty())
                    into_.setup.game = name;
                });
  }

  void file(CLI::App& command, const std::string& content) {
    command.add_option("FILE", into_.file, content + "; - or nothing for standard input");
  }

  static CLI::Option* text_option(CLI::App& command, const char* name, const char* type,
                                  const char* help,
                                  const std::function<void(const std::string&)>& take) {
    return command.add_option_function(name, take, help)->type_name(type);
  }

  void threads(CLI::App& command) {
    command.add_option("--threads", into_.threads, "Threads for the search (default: all cores)")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
  }

  void solving(CLI::App& command) {
    command.add_flag("--moves", into_.request.moves, "Judge each legal move for its player");
    command.add_flag("--explain", into_.request.explain, "Say what to play, and why");
    json(command);
    text_option(command, "--proof", "FILE", "Write a certificate for 'whowins check'",
                [this](const std::string& path) { into_.proof = path; });
    text_option(command, "--draw", "FILE", "Write a picture, as .svg or .dot",
                [this](const std::string& path) { into_.draw = path; });
    text_option(command, "--checkpoint", "FILE", "Save the search there, and resume from it",
                [this](const std::string& path) { into_.checkpoint = path; });
    text_option(command, "--checkpoint-every", "SECONDS", "The time between saves (default: 60)",
                [this](const std::string& value) {
                  into_.checkpoint_every = parse_seconds("--checkpoint-every", value);
                })
        ->needs("--checkpoint");
    limits(command, "Answer Unknown after this long (default: none)", memory_help);
    threads(command);
    command.add_flag("--stats", into_.stats, "Print search figures on standard error");
    command.add_flag("--quiet", into_.quiet, "Show no progress line");
  }

  Invocation& into_;
  CLI::App app_{"Says who wins under perfect play, and shows the winning move.", "whowins"};
};

/// CLI11 would only say that some arguments were not expected.
void require_known_command(const CLI::App& program, std::span<const std::string> words) {
  std::string path = "whowins";
  for (const CLI::App* outer = &program; !words.empty() && !words.front().starts_with('-');
       words = words.subspan(1)) {
    const auto inner = outer->get_subcommands({});
    if (inner.empty())
      return;
    const auto named = std::ranges::find(inner, words.front(), &CLI::App::get_name);
    if (named == inner.end()) {
      std::vector<std::string> names;
      std::ranges::transform(inner, std::back_inserter(names), &CLI::App::get_name);
      throw text::InputError(path, {},
                             text::quote(words.front()) + " is not one of " +
                                 text::listed(names, names.size()));
    }
    outer = *named;
    path += ' ' + words.front();
  }
}

Usage usage_of(const CLI::App& command) {
  Usage usage{command.get_name(), command.get_description(), command.get_footer()};
  for (const CLI::Option* option : command.get_options())
    usage.options.push_back({option->get_name(),
                             option->get_items_expected_max() == 0 ? "" : option->get_type_name(),
                             option->get_description()});
  for (const CLI::App* inner : command.get_subcommands({}))
    usage.commands.push_back(usage_of(*inner));
  return usage;
}

} // namespace

Usage usage() {
  Invocation unused;
  return usage_of(Grammar(unused).app());
}

std::variant<Invocation, Exit> parse_command_line(std::vector<std::string> arguments) {
  Invocation invocation;
  Grammar grammar(invocation);
  CLI::App& app = grammar.app();
  // What follows "--" is the judged command, word for word.
  std::vector<std::string> judged;
  if (const auto dashes = std::ranges::find(arguments, "--");
      dashes != arguments.end() && arguments.front() == "judge") {
    judged.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }
  require_known_command(app, arguments);
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return Exit::Answered;
  } catch (const CLI::CallForVersion& version) {
    print(std::string(version.what()) + "\n");
    return Exit::Answered;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    const std::string name = chosen.empty() ? "whowins" : "whowins " + chosen.front()->get_name();
    throw text::InputError(name, {}, std::string(error.what()) + "\nTry '" + name + " --help'.");
  }
  invocation.more_words.insert(invocation.more_words.end(), judged.begin(), judged.end());
  if (invocation.command == nullptr)
    throw text::InputError(app.help());
  return invocation;
}

} // namespace whowins::cli
