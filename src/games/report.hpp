#pragma once

#include <whowins/verdict.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace whowins::games {

/// What is wanted beyond the verdict.
struct Request {
  bool moves = false;
  bool explain = false;
};

/// A verdict, a number, or both: z-cut has coins in place of a winner.
struct Result {
  std::optional<Verdict> verdict{};
  std::optional<std::uint64_t> value{};

  bool open() const { return verdict == Verdict::Unknown; }
};

struct Row {
  std::string name;
  Result result;
  std::uint64_t count = 1; ///< The equivalent moves that share the row.
};

/// All that is known of one position. Every front end prints from this.
struct Report {
  std::string game;
  Result result{};
  std::string verdict_for{};
  std::string to_move{};
  std::string method{};
  /// A proven best move for the player to move, or, while the result is open, a guess.
  std::optional<std::string> move{};
  /// Each judged for the player who makes it.
  std::optional<std::vector<Row>> moves{};
  std::vector<std::string> explanation{};
  /// Best play from here, to the end of the game unless that is far.
  std::vector<std::string> line{};
  /// Why something is open that no time limit left open.
  std::string obstacle{};

  bool complete() const {
    if (moves)
      for (const Row& row : *moves)
        if (row.result.open())
          return false;
    return !result.open();
  }
};

} // namespace whowins::games
