#pragma once

#include <whowins/error.hpp>
#include <whowins/limits.hpp>
#include <whowins/picture.hpp>
#include <whowins/report.hpp>

#include <array>
#include <functional>
#include <memory>
#include <utility>

namespace whowins {

namespace detail {
struct PositionState;
class PositionReader;
} // namespace detail

/// A file or a text, in any form that the command line reads.
struct Input {
  /// "-" is standard input.
  static Input file(std::string path) { return {std::move(path)}; }
  static Input text(std::string content, std::string name = "<text>") {
    return {std::move(name), std::move(content)};
  }

  std::string name;
  std::optional<std::string> content{};
  /// Receives remarks on the reading, such as that a line was skipped as a title.
  std::function<void(const std::string&)> on_note{};
  /// Spells the options that notes and errors recommend.
  OptionSpelling spell_option = spell_as_flag;
};

/// A graph in memory, on the vertices from 0 to `order` - 1. Loops and parallel edges count.
struct EdgeList {
  std::uint32_t order = 0;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> edges{};
  bool directed = false;
  /// A distinct name for each vertex. If this is empty, the vertices are named by their numbers.
  std::vector<std::string> names{};
};

/// A game's options, named as on the command line but without the dashes. A flag has no value:
/// `{{"vertex", ""}, {"start", "a"}, {"played", "b"}, {"played", "c"}}`.
using Options = std::vector<std::pair<std::string, std::string>>;

struct Player {
  std::string_view id;   ///< In a `Report`: "opponent".
  std::string_view name; ///< In a sentence: "your opponent".
};

struct Ending {
  std::string sentence;
  /// The result for the player whose turn it would be.
  Result result;
};

/// A game in progress: "dance", "devu", "zcut", "geography", "words" or "token". Moves are
/// identified by their names. Only one thread may use a position at a time. An invalid input,
/// option or move throws `InputError`.
class Position {
public:
  /// On a graph without a "start", the token stands on the first vertex. Throws `Interrupted` if
  /// the `time` or the `stop` of the limits ends the reading.
  Position(std::string_view game, Input input, const Options& options = {},
           const Limits& limits = {});
  /// Only "geography" and "token" can be played on an `EdgeList`.
  Position(std::string_view game, const EdgeList& graph, const Options& options = {});
  Position(Position&& other) noexcept;
  Position& operator=(Position&& other) noexcept;
  ~Position();

  /// The players, in the order of their first moves. In a one-player game the two are the same.
  std::array<Player, 2> players() const;
  /// The player with this `id`.
  Player player(std::string_view id) const { return players()[players()[0].id == id ? 0 : 1]; }
  /// The `id` of the player to move, as in `Report::to_move`.
  std::string_view to_move() const;
  /// A sentence that says whose turn it is, and from where.
  std::string situation() const;
  /// How the game has ended, or nothing while it goes on.
  std::optional<Ending> ending() const;
  /// The names of the legal moves. In a Dance Battle with more than 100 dance moves, those that no
  /// turn has touched are interchangeable, and only one of them is listed.
  std::vector<std::string> moves() const;
  /// The entries of `moves` that stand for several moves, each with its `count`.
  std::vector<MoveRow> move_groups() const;
  /// Draws the position. If `grounds` is a report on it, the reason for the verdict is marked.
  Picture picture(const Report& grounds = {}) const;
  /// For a graph or a list of words, a phrase that says what was read.
  std::optional<std::string> describe_input() const;
  /// The text to check a proof against, if that is not the original input. See `Proof::input`.
  std::optional<std::string> restated_input() const;

  /// Takes the move as a person would type it, and adds its name to the history.
  void play(std::string_view move);
  /// Takes back the last move of the history.
  void undo();
  /// The moves made by `play`.
  const std::vector<std::string>& history() const;

private:
  friend class Session;
  friend class detail::PositionReader;
  explicit Position(std::unique_ptr<detail::PositionState> state);

  std::unique_ptr<detail::PositionState> state_;
};

} // namespace whowins
