#include "custom/strategy.hpp"
#include "platform/limit_scope.hpp"

#include <whowins/solver.hpp>

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace whowins::custom {
namespace {

using detail::Score;

/// Only a game with gains needs the second version.
std::string_view heading_for(const AnyPosition& game) {
  return game.traits().has_gain ? "whowins strategy 2" : "whowins strategy 1";
}

std::string_view convention(const AnyPosition& game, bool misere) {
  return game.traits().has_gain ? "scored" : misere ? "misere" : "normal";
}

/// One player's strategy. That player is the prover.
class Replay {
public:
  Replay(const AnyPosition& game, bool misere, const Chooser& choose)
      : misere_(misere), has_gain_(game.traits().has_gain), choose_(choose) {}

  void run(const AnyPosition& root, bool prover_moves, Score need) {
    enter(root.clone(), prover_moves, need);
    while (!path_.empty()) {
      poll_deadline(64);
      Turn& turn = path_.back();
      if (turn.next_move == turn.end_move) {
        turn.visit->is_on_path = false;
        path_.pop_back();
      } else {
        AnyPosition::Pointer next;
        const auto [gain, keeps_turn] = turn.position->step(turn.next_move++, next);
        enter(std::move(next), turn.prover_moves == keeps_turn,
              detail::checked(turn.visit->need - (turn.prover_moves ? gain : -gain)));
      }
    }
  }

private:
  struct Visit {
    Score need; ///< What the prover must get from there on.
    bool is_on_path;
  };

  struct Turn {
    AnyPosition::Pointer position;
    bool prover_moves;
    std::uint32_t next_move;
    std::uint32_t end_move;
    Visit* visit;
  };

  void end_game(Verdict verdict, bool prover_moves, Score need) const {
    const Verdict result = prover_moves ? verdict : opposite(verdict);
    if (has_gain_ && need > 0)
      throw Refutation{"it gets too few points in a game"};
    if (!has_gain_ && final_score(detail::Scale::Verdicts, result) < need)
      throw Refutation{result == Verdict::Lose ? "it loses a game" : "it only draws a game"};
  }

  /// All of the encoding, seven bits to a byte, behind the turn.
  std::string identity(const AnyPosition& position, bool prover_moves) {
    encoder_.clear();
    position.encode(encoder_);
    std::string bytes(1, prover_moves ? 'p' : 'o');
    for (std::uint64_t word : encoder_.words()) {
      for (; word >= 128; word >>= 7U)
        bytes += static_cast<char>(word | 128U);
      bytes += static_cast<char>(word);
    }
    return bytes;
  }

  // Each cycle of play has a move back to the path, and there no more may be needed than endless
  // play gives, which is nothing.
  void enter(AnyPosition::Pointer position, bool prover_moves, Score need) {
    if (const Verdict known = position->verdict(); known != Verdict::Unknown)
      return end_game(known, prover_moves, need);
    const std::uint32_t count = position->list_moves();
    if (count == 0)
      return end_game(misere_ ? Verdict::Win : Verdict::Lose, prover_moves, need);

    const auto [entry, is_new] =
        entered_.try_emplace(identity(*position, prover_moves), Visit{need, false});
    Visit& visit = entry->second;
    if (visit.is_on_path && (visit.need > 0 || need > visit.need))
      throw Refutation{"it lets play go on for ever", true};
    if (!is_new && need <= visit.need)
      return;
    visit = {need, true};
    bytes_ += is_new ? 104 + entry->first.size() : 0;
    const std::uint32_t first = prover_moves ? choose_(*position, need, bytes_) : 0;
    if (first >= count)
      throw Refutation{"it makes a move that does not exist"};
    path_.push_back(
        {std::move(position), prover_moves, first, prover_moves ? first + 1 : count, &visit});
  }

  bool misere_;
  bool has_gain_;
  const Chooser& choose_;
  std::vector<Turn> path_;
  std::unordered_map<std::string, Visit> entered_;
  std::size_t bytes_ = 0;
  Encoder encoder_;
};

/// The words of a strategy's text.
class Words {
public:
  explicit Words(std::string_view text) : text_(text) {}

  std::string_view next() {
    constexpr std::string_view blank = " \t\r\n";
    const std::size_t start = std::min(text_.find_first_not_of(blank, end_), text_.size());
    end_ = std::min(text_.find_first_of(blank, start), text_.size());
    return text_.substr(start, end_ - start);
  }

  template <class Number>
  Number number(const char* expected) {
    const std::string_view word = next();
    Number read = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), read);
    if (error != std::errc() || end != word.data() + word.size())
      reject(std::string("expected ") + expected);
    return read;
  }

  [[noreturn]] void reject(const std::string& cause) const {
    const auto line = static_cast<std::size_t>(std::ranges::count(text_.substr(0, end_), '\n'));
    throw InputError("strategy", {line + 1}, cause);
  }

private:
  std::string_view text_;
  std::size_t end_ = 0;
};

Score read_claim(Words& words, const AnyPosition& game, bool misere) {
  Words heading(heading_for(game));
  for (std::string_view word; !(word = heading.next()).empty();)
    if (words.next() != word)
      words.reject("expected '" + std::string(heading_for(game)) + "'");
  if (words.next() != convention(game, misere))
    words.reject("it is not for " + std::string(convention(game, misere)) + " play");
  if (game.traits().has_gain)
    return std::clamp(words.number<Score>("a value"), -detail::largest_score,
                      detail::largest_score);
  const std::string_view claim = words.next();
  for (const Score score : {1, -1, 0})
    if (claim == to_string(detail::verdict_of(score)))
      return score;
  words.reject("expected Win, Lose or Draw");
}

} // namespace

void replay(const AnyPosition& root, bool misere, Score score, const Chooser& choose) {
  for (const bool prover_moves : {true, false})
    if (const Score need = prover_moves ? score : -score; need >= 0 || root.traits().has_gain)
      Replay(root, misere, choose).run(root, prover_moves, need);
}

std::string record_strategy(const AnyPosition& root, bool misere, Score score,
                            const Chooser& choose) {
  std::string text(heading_for(root));
  text.append("\n").append(convention(root, misere)).append(" ");
  text += root.traits().has_gain ? std::to_string(score)
                                 : std::string(to_string(detail::verdict_of(score)));
  std::size_t moves = 0;
  replay(root, misere, score, [&](AnyPosition& position, Score need, std::size_t bytes) {
    const std::uint32_t move = choose(position, need, bytes + text.capacity());
    text.append(moves++ % 32 == 0 ? "\n" : " ").append(std::to_string(move));
    return move;
  });
  return text += "\nend\n";
}

} // namespace whowins::custom

namespace whowins {

Verdict detail::verify_any(const AnyPosition& position, std::string_view strategy, bool misere) {
  custom::Words words(strategy);
  const Score claim = custom::read_claim(words, position, misere);
  try {
    custom::replay(position, misere, claim, [&words](AnyPosition&, Score, std::size_t) {
      return words.number<std::uint32_t>("a move");
    });
  } catch (const custom::Refutation& refutation) {
    words.reject(refutation.cause);
  }
  if (words.next() != "end" || !words.next().empty())
    words.reject("expected the end");
  return verdict_of(claim);
}

} // namespace whowins
