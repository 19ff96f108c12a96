#pragma once

#include "games/report.hpp"
#include "geography/decision.hpp"

#include <string_view>

namespace whowins::games {

using geography::Ask;
using geography::Decision;
using geography::Method;

/// How a game speaks of a player and of its graph.
struct Player {
  std::string_view id;   ///< In JSON: "opponent".
  std::string_view name; ///< In a sentence: "your opponent".
};

constexpr Player player_after(std::size_t moves) {
  return moves % 2 == 0 ? Player{"first", "the first player"}
                        : Player{"second", "the second player"};
}

struct Vocabulary {
  std::string_view vertex;
  std::string_view vertices;
  std::string_view edge;
  std::string_view loop;
};

/// A game of geography in progress, under whatever names its players know it by.
class Match {
public:
  struct Move {
    Edge edge;
    std::uint64_t count = 1; ///< The equivalent moves that it stands for.
  };

  virtual ~Match() = default;

  virtual std::string_view game() const = 0;
  virtual Vocabulary vocabulary() const = 0;
  virtual Player to_move() const = 0;
  virtual Player waiting() const = 0;
  /// The player for whom the headline verdict is given.
  virtual Player verdict_for() const { return to_move(); }
  /// A sentence that says whose turn it is, and from where.
  virtual std::string situation() const = 0;
  virtual std::string vertex_name(Vertex vertex) const = 0;
  /// Needs a legal move.
  virtual std::string move_name(Edge move) const = 0;

  virtual std::vector<Move> moves() const = 0;
  virtual std::optional<Edge> any_move() const;
  virtual void play(Edge move) = 0;
  virtual void undo() = 0;

  virtual Decision decide(const Ask& ask) = 0;
  /// Decides the position after a legal move, and stays where it is.
  virtual Decision decide_after(Edge move, const Ask& ask);

  /// The fingerprint of the position, which ties a stored file to it.
  virtual std::string fingerprint() const = 0;
  /// Writes the steps that prove the verdict. May throw `proof::Unfinished`.
  virtual void prove(search::Session& session, proof::Script& script) = 0;

  /// The rows for `moves()`, given the verdict of each for its player.
  virtual std::vector<Row> rows(std::span<const Move> moves,
                                std::span<const Verdict> verdicts) const;

  /// Like `decide`, but names a move whenever there is one.
  Decision choose(const Ask& ask);
};

} // namespace whowins::games
