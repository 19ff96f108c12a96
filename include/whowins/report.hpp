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
  /// In place of the position, decide each vertex or letter, as if the next move began there.
  bool every_start = false;
  /// If the position is lost, look for the move that gives the other player most room to err.
  bool resist = false;
  /// In word chain, make a `Card`.
  bool strategy = false;
};

/// A verdict, a number, or both: z-cut has coins in place of a winner, and a token game a length.
struct Result {
  std::optional<Verdict> verdict{};
  std::optional<std::uint64_t> value{};
  /// Of a move that is open: 1 for the most promising, and so on. Equivalent moves share a rank.
  std::optional<std::size_t> rank{};

  bool open() const { return verdict == Verdict::Unknown; }
  std::string text() const {
    return verdict ? std::string(to_string(*verdict)) : std::to_string(value.value_or(0));
  }
};

/// What is known of one position.
struct Answer : Result {
  /// What decided it, such as "kernel" or "search".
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
  std::uint64_t count = 1; ///< The equivalent moves that share the row.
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
  std::uint64_t words = 0; ///< Those that the rules leave in play.
  std::string_view rules{};
};

/// A way to win at word chain that a person can learn. After each word of the other player, say an
/// unsaid answer if the word is a way out, and else the word that is ready for its last letter.
struct Card {
  struct Ready {
    std::string letter;
    std::string word;
  };
  struct WayOut {
    std::string from; ///< It is any word that leads from this letter to the other.
    std::string to;
    std::vector<std::string> words;
    std::vector<std::string> answers;
  };

  /// False where no card was found. It then lists the words that are proven to win now, and
  /// those that the search has left undecided.
  bool exists = false;
  std::optional<std::string> opening{}; ///< If the card is for the player to move.
  std::vector<std::string> end_on{};
  std::vector<Ready> ready{};
  std::vector<WayOut> ways_out{};
  std::vector<std::string> winning_words{};
  /// All of it for a person to read, a line each.
  std::vector<std::string> text{};
  std::vector<std::string> undecided_words{};
  /// Whether a limit ended the work on the card, or on those two lists.
  bool is_cut_short = false;
};

/// The answer to a `Question`. With `starts`, it has no verdict or value of its own. Its views
/// last as long as the program.
struct Report : Answer {
  std::string_view game{};
  /// "you", "opponent" or "computer" in the contest problems, and else "first" or "second".
  std::string_view verdict_for{};
  std::string_view to_move{};
  std::optional<std::vector<StartRow>> starts{};
  std::optional<std::vector<MoveRow>> moves{};
  /// Sentences, whose wording may change.
  std::optional<std::vector<std::string>> explanation{};
  /// Best play from here, to the end of the game unless that is far.
  std::vector<std::string> line{};
  /// The vertices of the kernel that the answer rests on, after the winning move if there is one.
  std::vector<std::string> kernel{};
  std::optional<Card> strategy{};
  /// For the games on graphs and on words.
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

  /// Whether all that was asked is decided.
  bool complete() const {
    return !open() && !(moves && std::ranges::any_of(*moves, &Result::open)) &&
           !(starts && std::ranges::any_of(*starts, &Result::open)) &&
           !(strategy && strategy->is_cut_short);
  }
};

/// What `whowins --json` prints: a line with one object, or with `starts` a line for each.
std::string to_json(const Report& report);

} // namespace whowins
