#pragma once

#include <whowins/limits.hpp>
#include <whowins/verdict.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whowins {

/// What is wanted beyond the verdict.
struct Question {
  /// Judge each legal move. With `every_start`: name a best move for each start.
  bool moves = false;
  /// Say why, and give a line of best play.
  bool explain = false;
  /// Instead of the position, decide each vertex or letter as if the next move began there.
  bool every_start = false;
  /// If the position is lost, look for the move that gives the other player most room to err.
  bool resist = false;
  /// In word chain, make a `Card`.
  bool strategy = false;
};

/// A verdict, a number, or both. z-cut has a number of coins and no verdict. A token game that is
/// not drawn has a verdict and a length.
struct Result {
  std::optional<Verdict> verdict{};
  std::optional<std::uint64_t> value{};
  /// Set for a move that is still undecided: 1 for the most promising, and so on. Equivalent moves
  /// share a rank.
  std::optional<std::size_t> rank{};

  /// Whether the verdict is still undecided.
  bool open() const { return verdict == Verdict::Unknown; }
  std::string text() const {
    return verdict ? std::string(to_string(*verdict)) : std::to_string(value.value_or(0));
  }
};

/// What is known of one position.
struct Answer : Result {
  /// The method that decided the position, such as "kernel" or "search".
  std::string_view method{};
  /// A proven best move for the player to move, or, while the result is open, a guess.
  std::optional<std::string> move{};
  /// In a token game with the option "grundy": the value, or else why there is none.
  std::optional<std::uint32_t> grundy{};
  std::string_view grundy_missing{};
};

/// A legal move, judged for the player who makes it.
struct MoveRow : Result {
  std::string name{};
  std::uint64_t count = 1; ///< How many equivalent moves share the row.
};

/// A vertex or a letter, judged for the player who must move from it.
struct StartRow : Answer {
  std::string name{};
};

/// What was read from an input: a graph, or, if there are `rules`, a list of words.
struct Reading {
  std::string_view format{}; ///< Empty for a graph that came from no file.
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  bool directed = false;
  std::uint64_t words = 0; ///< The words that the rules leave in play.
  std::string_view rules{};
};

/// A winning strategy for word chain that a person can learn. If the other player's word belongs to
/// one of `ways_out`, reply with one of its `answers` that has not been said yet. Otherwise reply
/// with the word that `ready` lists for the last letter.
struct Card {
  struct Ready {
    std::string letter;
    std::string word;
  };
  struct WayOut {
    std::string from; ///< A way out is any word that leads from this letter to `to`.
    std::string to;
    std::vector<std::string> words;
    std::vector<std::string> answers;
  };

  /// False if no card was found. `winning_words` then lists the words that are proven to win now,
  /// and `undecided_words` those that the search has left undecided.
  bool exists = false;
  std::optional<std::string> opening{}; ///< The first word, if the card's player is to move.
  std::vector<std::string> end_on{};
  std::vector<Ready> ready{};
  std::vector<WayOut> ways_out{};
  std::vector<std::string> winning_words{};
  /// The whole card as lines of text for a person to read.
  std::vector<std::string> text{};
  std::vector<std::string> undecided_words{};
  /// Whether a limit ended the work on the card, or on the lists of winning and undecided words.
  bool is_cut_short = false;
};

/// The answer to a `Question`. A report with `starts` has no verdict or value of its own. Its
/// string views stay valid as long as the program runs.
struct Report : Answer {
  std::string_view game{};
  /// The player for whom the verdict is given, and the player to move. They are "you", "opponent"
  /// or "computer" in the contest problems, and "first" or "second" in the other games.
  std::string_view verdict_for{};
  std::string_view to_move{};
  std::optional<std::vector<StartRow>> starts{};
  std::optional<std::vector<MoveRow>> moves{};
  /// Sentences, whose wording may change.
  std::optional<std::vector<std::string>> explanation{};
  /// Best play from here to the end of the game. A long line is cut short.
  std::vector<std::string> line{};
  /// The kernel that proves the answer, after the winning move if there is one. A kernel is a set
  /// of vertices into which the winner can always return the token.
  std::vector<std::string> kernel{};
  std::optional<Card> strategy{};
  /// What was read. Set for the games on graphs and on words.
  std::optional<Reading> input{};
  /// The graph's line, if it was read from one of nauty's formats.
  std::string graph{};

  StopReason stop_reason = StopReason::None;
  /// For `Memory` and `Size`, a sentence on what was too large.
  std::string obstacle{};
  /// While something is open: sentences on what has been proven, and what has not.
  std::vector<std::string> progress{};
  Statistics statistics{};

  /// The result for the player to move.
  Result for_mover() const {
    return {verdict && verdict_for != to_move ? opposite(*verdict) : verdict, value};
  }

  /// Whether everything that was asked is decided.
  bool complete() const {
    return !open() && !(moves && std::ranges::any_of(*moves, &Result::open)) &&
           !(starts && std::ranges::any_of(*starts, &Result::open)) &&
           !(strategy && strategy->is_cut_short);
  }
};

/// Returns what `whowins --json` prints: one object on one line, or with `starts` one per start.
std::string to_json(const Report& report);

} // namespace whowins
