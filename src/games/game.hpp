// The registry of built-in games. The API and the front ends know a game only by its `Game` record.
#pragma once

#include "base/random.hpp"
#include "games/playable.hpp"
#include "games/rules/all_rules.hpp"
#include "input/graph/reader.hpp"
#include "search/checkpoint/format.hpp"

namespace whowins::games {

class Problem;
using input::Option;
using input::Settings;

/// The largest size that `whowins gen` takes.
inline constexpr std::uint64_t most_generated = 20'000'000;

/// A sample position, for a user who has no input of their own.
struct Example {
  std::string_view title;
  std::string_view file; ///< In examples/.
  std::string_view start{};
  std::string_view flag{};
};

/// The connection to the judge of an interactive problem.
struct Dialogue {
  text::Lines& input;
  text::Notes reply;
  text::Notes explain; ///< Receives the reason for each reply. May be empty.
};

/// The description and the entry points of a game. Each game defines one in its `game.cpp`.
struct Game {
  /// When a solve lists every start instead of deciding one position. `WithoutStart` means whenever
  /// the option "start" is not given.
  enum class Starts : std::uint8_t { Never, WithoutStart, OnRequest };

  const checker::Rules& rules;
  std::string_view title;
  std::string_view summary;
  std::string_view how_to_play;
  std::string_view input;   ///< What the input file holds.
  std::string_view command; ///< An example of a command line.
  /// The first example is the default.
  std::span<const Example> examples;

  /// A game sets exactly one of `open` and `open_graph`. Both play any moves that the settings
  /// list, and throw `InputError` for an invalid input.
  std::unique_ptr<Playable> (*open)(text::Lines&, const Settings&) = nullptr;
  std::unique_ptr<Playable> (*open_graph)(graph::NamedGraph, const Settings&) = nullptr;

  /// Replaces each option that names a file with the file's contents, before the game is opened.
  void (*read_option_files)(Settings&) = nullptr;

  /// The options of `whowins gen`, and the function that generates a random legal input.
  std::span<const Option> sizes{};
  std::string (*generate)(const Settings& sizes, Random&) = nullptr;

  Starts starts = Starts::Never;
  bool solitaire = false;
  /// Whether the game answers `Question::strategy`.
  bool has_cards = false;
  /// Whether a proof is always about the starting position, whatever has been played since.
  bool proves_start = false;
  /// How the web page lays out the graph: "free", as a "ring", in "layers", or as a "fan" of the
  /// legal moves.
  std::string_view layout = "free";
  /// What its players call one move.
  std::string_view move_noun = "move";
  /// The unit of `Result::value` in a game that has no verdict, such as "coin".
  std::string_view unit{};

  /// Reads a position from a checkpoint or from another MPI rank. Set for the games that use
  /// search.
  checkpoint::ReadPart read_part = nullptr;
  /// Returns whether a command-line argument that names no file should be taken as the input
  /// itself.
  bool (*is_literal)(std::string_view) = nullptr;
  /// Plays an interactive problem. If this is set, the command runs it unless `--value` is given.
  void (*protocol)(const Dialogue&) = nullptr;
  /// Returns the contest problem, for `whowins judge` and `whowins export`.
  const Problem& (*problem)() = nullptr;

  std::string_view name() const { return rules.name; }
};

#define WHOWINS_GAME(name) extern const Game name##_game;
#include "games/registry.inc"
#undef WHOWINS_GAME

inline constexpr std::array registry{
#define WHOWINS_GAME(name) &name##_game,
#include "games/registry.inc"
#undef WHOWINS_GAME
};

/// Throws `InputError` if no game has this name.
const Game& game_named(std::string_view name);

} // namespace whowins::games
