#pragma once

#include "games/picture.hpp"
#include "input/option.hpp"
#include "search/engine.hpp"
#include "search/proof/script.hpp"

#include <whowins/position.hpp>

#include <string_view>

namespace whowins::games {

/// A game in progress, as the API sees it. Moves go by their names.
class Playable {
public:
  virtual ~Playable() = default;

  virtual std::array<Player, 2> players() const {
    return {{{"first", "the first player"}, {"second", "the second player"}}};
  }
  /// With those that the input holds.
  virtual std::size_t moves_made() const = 0;
  Player to_move() const { return players()[moves_made() % 2]; }
  Player waiting() const { return players()[1 - moves_made() % 2]; }
  /// The player for whom the result is given.
  virtual Player verdict_for() const { return to_move(); }
  /// A sentence that says whose turn it is, and from where.
  virtual std::string situation() const = 0;
  virtual std::optional<Ending> ending() const = 0;
  /// Shows what `grounds`, a report on this position, rests on.
  virtual Picture picture(const Report& grounds) const = 0;

  virtual std::vector<std::string> legal_moves() const = 0;
  /// Those of `legal_moves` that stand for several.
  virtual std::vector<MoveRow> move_groups() const { return {}; }
  /// Makes a move as a person typed it, in a game that has not ended, and returns its name. Throws
  /// `InputError`, with the bare cause, if it is not legal.
  virtual std::string enter(std::string_view typed) = 0;
  virtual void undo() = 0;

  /// Decides the position, which it leaves as it was. The API adds the names of the game and the
  /// players, the reason for stopping and the statistics.
  virtual Report analyse(const Question& question, search::Engine& engine) = 0;
  virtual Report analyse_starts(const Question& /*question*/, search::Engine& /*engine*/) {
    throw InputError("this game has only one start");
  }

  virtual std::optional<Reading> reading() const { return std::nullopt; }
  virtual std::optional<std::string> describe_input() const { return std::nullopt; }
  /// Ties a stored file to the position.
  virtual std::string fingerprint() const = 0;
  /// Adds to the options of a proof what the reader guessed, so that a later one reads the file in
  /// the same way. The API adds the moves made to an option "played".
  virtual void complete_heading(input::Settings& /*heading*/) const {}
  /// The input that a proof is about, if that is not the one that was read.
  virtual std::optional<std::string> restated_input() const { return std::nullopt; }
  /// Writes the steps that prove the result. May throw `proof::Unfinished`.
  virtual void prove(search::Engine& engine, proof::Script& script) = 0;
};

} // namespace whowins::games
