#pragma once

#include "games/report.hpp"
#include "geography/decision.hpp"
#include "search/session.hpp"

#include <string_view>

namespace whowins::games {

/// How a game speaks of a player and of its graph.
struct Player {
  std::string_view id;   ///< In JSON: "opponent".
  std::string_view name; ///< In a sentence: "your opponent".
};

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

  /// A decision, with its move in the match's own terms.
  struct Ruling {
    geography::Decision decision;
    std::optional<Edge> move{};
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
  virtual void play(Edge move) = 0;
  virtual void undo() = 0;

  /// Names a move whenever there is one, unless the verdict is `Unknown`.
  virtual Ruling decide(search::Session& session, search::Effort effort) = 0;
};

/// Decides the match's position, which it leaves as it was.
Report analyse(Match& match, Request request, search::Session& session);

} // namespace whowins::games
