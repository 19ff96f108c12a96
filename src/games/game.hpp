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

/// A position to offer to someone who has brought none.
struct Example {
  std::string_view title;
  std::string_view file; ///< In examples/.
  std::string_view start{};
  std::string_view flag{};
};

/// The judge's side of a game that is played over standard input and output.
struct Dialogue {
  text::Lines& input;
  text::Notes reply;
  text::Notes explain; ///< May be empty.
};

/// All that the API and the front ends know of a game. Each defines one, in its `game.cpp`.
struct Game {
  /// When a solve lists every start in place of one position.
  enum class Starts : std::uint8_t { Never, WithoutStart, OnRequest };

  const checker::Rules& rules;
  std::string_view title;
  std::string_view summary;
  std::string_view how_to_play;
  std::string_view input;   ///< What its file holds.
  std::string_view command; ///< An example of a command line.
  /// The first is the default.
  std::span<const Example> examples;

  /// A game has one of these two. Both make the moves of the settings, and throw `InputError`.
  std::unique_ptr<Playable> (*open)(text::Lines&, const Settings&) = nullptr;
  std::unique_ptr<Playable> (*open_graph)(graph::NamedGraph, const Settings&) = nullptr;

  /// Replaces options that name further files by what those hold, before the game is opened.
  void (*read_option_files)(Settings&) = nullptr;

  /// For `whowins gen`: its options, and a random legal input.
  std::span<const Option> sizes{};
  std::string (*generate)(const Settings& sizes, Random&) = nullptr;

  Starts starts = Starts::Never;
  bool solitaire = false;
  /// Whether it answers `Question::strategy`.
  bool has_cards = false;
  /// Whether a proof is of the position before any move.
  bool proves_start = false;
  /// How the page draws its graph: "free", as a "ring", in "layers", or as a "fan" of the legal
  /// moves.
  std::string_view layout = "free";
  /// What its players call one move.
  std::string_view move_noun = "move";
  /// What a value counts, where there is no verdict.
  std::string_view unit{};

  /// For a game that is searched: reads its positions in a checkpoint, or from another rank.
  checkpoint::ReadPart read_part = nullptr;
  /// Whether an argument that names no file is the input itself.
  bool (*is_literal)(std::string_view) = nullptr;
  /// If it has one, the command plays it unless `--value` is given.
  void (*protocol)(const Dialogue&) = nullptr;
  /// For `whowins judge` and `whowins export`.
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

/// Throws `InputError` if there is none.
const Game& game_named(std::string_view name);

} // namespace whowins::games
