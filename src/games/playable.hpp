#pragma once

#include "games/picture.hpp"
#include "input/option.hpp"
#include "search/engine.hpp"
#include "search/proof/script.hpp"

#include <whowins/position.hpp>

#include <string_view>

namespace whowins::games {

/// The interface through which the API plays and solves a built-in game. Moves are identified by
/// their names.
class Playable {
public:
  virtual ~Playable() = default;

  virtual std::array<Player, 2> players() const {
    return {{{"first", "the first player"}, {"second", "the second player"}}};
  }
  /// The number of moves made, including those in the input.
  virtual std::size_t moves_made() const = 0;
  Player to_move() const { return players()[moves_made() % 2]; }
  Player waiting() const { return players()[1 - moves_made() % 2]; }
  /// The player for whom the result is given.
  virtual Player verdict_for() const { return to_move(); }
  /// A sentence that says whose turn it is, and from where.
  virtual std::string situation() const = 0;
  virtual std::optional<Ending> ending() const = 0;
  /// Draws the position. If `grounds` is a report on it, the reason for the verdict is marked.
  virtual Picture picture(const Report& grounds) const = 0;

  virtual std::vector<std::string> legal_moves() const = 0;
  /// The entries of `legal_moves` that stand for several moves.
  virtual std::vector<MoveRow> move_groups() const { return {}; }
  /// Plays a move as a person typed it, and returns its name. The game must not be over. An illegal
  /// move throws an `InputError` that has a cause but no file or option.
  virtual std::string enter(std::string_view typed) = 0;
  virtual void undo() = 0;

  /// Decides the position, and leaves it unchanged. The API adds the names of the game and the
  /// players, the stop reason and the statistics.
  virtual Report analyse(const Question& question, search::Engine& engine) = 0;
  virtual Report analyse_starts(const Question& /*question*/, search::Engine& /*engine*/) {
    throw InputError("this game has only one start");
  }

  virtual std::optional<Reading> reading() const { return std::nullopt; }
  virtual std::optional<std::string> describe_input() const { return std::nullopt; }
  /// A hash of the position, which ties a proof or a checkpoint to it.
  virtual std::string fingerprint() const = 0;
  /// Adds the settings that the reader guessed to a proof's heading, so that a later release reads
  /// the file in the same way. The API itself adds the moves made, as the option "played".
  virtual void complete_heading(input::Settings& /*heading*/) const {}
  /// The input to check a proof against, if that differs from the input that was read.
  virtual std::optional<std::string> restated_input() const { return std::nullopt; }
  /// Writes the steps that prove the result. May throw `proof::Unfinished`.
  virtual void prove(search::Engine& engine, proof::Script& script) = 0;
};

} // namespace whowins::games
