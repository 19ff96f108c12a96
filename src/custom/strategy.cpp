#include "custom/strategy.hpp"
#include "platform/limit_scope.hpp"

#include <whowins/solver.hpp>

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace whowins::custom {
namespace {

constexpr std::string_view strategy_heading = "whowins strategy 1";

std::string_view convention(bool misere) {
  return misere ? "misere" : "normal";
}

/// One player's strategy. That player is the prover.
class Replay {
public:
  Replay(bool misere, Verdict goal, const Chooser& choose)
      : misere_(misere), goal_(goal), choose_(choose) {}

  void run(const AnyPosition& root, bool prover_moves) {
    enter(root.clone(), prover_moves);
    while (!path_.empty()) {
      poll_deadline(64);
      Step& step = path_.back();
      if (step.next_move == step.end_move) {
        *step.is_on_path = false;
        path_.pop_back();
      } else {
        AnyPosition::Pointer next;
        step.position->play(step.next_move++, next);
        enter(std::move(next), !step.prover_moves);
      }
    }
  }

private:
  struct Step {
    AnyPosition::Pointer position;
    bool prover_moves;
    std::uint32_t next_move;
    std::uint32_t end_move;
    bool* is_on_path;
  };

  void end_game(Verdict verdict, bool prover_moves) const {
    const Verdict result = prover_moves ? verdict : opposite(verdict);
    if (result != Verdict::Win && result != goal_)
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

  void enter(AnyPosition::Pointer position, bool prover_moves) {
    if (const Verdict known = position->verdict(); known != Verdict::Unknown)
      return end_game(known, prover_moves);
    const std::uint32_t count = position->list_moves();
    if (count == 0)
      return end_game(misere_ ? Verdict::Win : Verdict::Lose, prover_moves);

    const auto [entry, is_new] = entered_.try_emplace(identity(*position, prover_moves), true);
    if (!is_new && entry->second && goal_ == Verdict::Win)
      throw Refutation{"it lets play go on for ever", true};
    if (!is_new)
      return;
    bytes_ += 96 + entry->first.size();
    const std::uint32_t first = prover_moves ? choose_(*position, goal_, bytes_) : 0;
    if (first >= count)
      throw Refutation{"it makes a move that does not exist"};
    path_.push_back({std::move(position), prover_moves, first, prover_moves ? first + 1 : count,
                     &entry->second});
  }

  bool misere_;
  Verdict goal_;
  const Chooser& choose_;
  std::vector<Step> path_;
  std::unordered_map<std::string, bool> entered_;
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

  [[noreturn]] void reject(const std::string& cause) const {
    const auto line = static_cast<std::size_t>(std::ranges::count(text_.substr(0, end_), '\n'));
    throw InputError("strategy", {line + 1}, cause);
  }

private:
  std::string_view text_;
  std::size_t end_ = 0;
};

Verdict read_claim(Words& words, bool misere) {
  Words heading(strategy_heading);
  for (std::string_view word; !(word = heading.next()).empty();)
    if (words.next() != word)
      words.reject("expected '" + std::string(strategy_heading) + "'");
  if (words.next() != convention(misere))
    words.reject("it is not for " + std::string(convention(misere)) + " play");
  const std::string_view claim = words.next();
  for (const Verdict verdict : {Verdict::Win, Verdict::Lose, Verdict::Draw})
    if (claim == to_string(verdict))
      return verdict;
  words.reject("expected Win, Lose or Draw");
}

} // namespace

void replay(const AnyPosition& root, bool misere, Verdict verdict, const Chooser& choose) {
  const Verdict goal = verdict == Verdict::Draw ? Verdict::Draw : Verdict::Win;
  if (verdict != Verdict::Lose)
    Replay(misere, goal, choose).run(root, true);
  if (verdict != Verdict::Win)
    Replay(misere, goal, choose).run(root, false);
}

std::string record_strategy(const AnyPosition& root, bool misere, Verdict verdict,
                            const Chooser& choose) {
  std::string text(strategy_heading);
  text.append("\n").append(convention(misere)).append(" ").append(to_string(verdict));
  std::size_t moves = 0;
  replay(root, misere, verdict, [&](AnyPosition& position, Verdict goal, std::size_t bytes) {
    const std::uint32_t move = choose(position, goal, bytes + text.capacity());
    text.append(moves++ % 32 == 0 ? "\n" : " ").append(std::to_string(move));
    return move;
  });
  return text += "\nend\n";
}

} // namespace whowins::custom

namespace whowins {

Verdict detail::verify_any(const AnyPosition& position, std::string_view strategy, bool misere) {
  custom::Words words(strategy);
  const Verdict claim = custom::read_claim(words, misere);
  try {
    custom::replay(position, misere, claim, [&words](AnyPosition&, Verdict, std::size_t) {
      const std::string_view word = words.next();
      std::uint32_t move = 0;
      const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), move);
      if (error != std::errc() || end != word.data() + word.size())
        words.reject("expected a move");
      return move;
    });
  } catch (const custom::Refutation& refutation) {
    words.reject(refutation.cause);
  }
  if (words.next() != "end" || !words.next().empty())
    words.reject("expected the end");
  return claim;
}

} // namespace whowins
