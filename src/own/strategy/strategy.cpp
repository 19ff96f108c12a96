// Plays a strategy against every defence, depth first and in the order of `moves()`. The prover's
// answers, in that order, are the strategy's text, so one walk both writes and verifies it.
// "Strategies" in docs/internals/theory.md proves the walk sound.
#include "own/strategy/strategy.hpp"

#include <whowins/detail/size_sampler.hpp>

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace whowins::own {
namespace {

/// Version 1 is for games without gains, and version 3 has taken the place of 2 for the others.
int version_for(const AnyPosition& game) {
  return game.traits().has_gain ? 3 : 1;
}

std::string heading_for(const AnyPosition& game) {
  return "whowins strategy " + std::to_string(version_for(game));
}

std::string_view convention(const AnyPosition& game, bool misere) {
  return game.traits().has_gain ? "scored" : misere ? "misere" : "normal";
}

/// Walks one player's strategy, and throws `Refutation` if it fails.
class StrategyWalk {
public:
  StrategyWalk(const AnyPosition& game, bool misere, const Prover& prover,
               const LimitCheck& check_limits)
      : misere_(misere), has_gain_(game.traits().has_gain), prover_(prover),
        check_limits_(check_limits) {}

  void run(const AnyPosition& root, bool prover_moves, Score need) {
    enter(root.clone(), prover_moves, need);
    while (!path_.empty()) {
      poll_deadline(steps_per_call);
      Frame& frame = path_.back();
      if (frame.next_move == frame.end_move) {
        *frame.entry = {std::max(frame.entry->need, frame.need), false};
        path_.pop_back();
      } else {
        AnyPosition::Pointer next;
        const auto [gain, keeps_turn] = frame.position->apply(frame.next_move++, next);
        enter(std::move(next), frame.prover_moves == keeps_turn,
              detail::checked(frame.need - (frame.prover_moves ? gain : -gain)));
      }
    }
  }

private:
  /// A position's latest entry if that is on the path, and else the best that has been finished.
  struct Entry {
    Score need;
    bool is_on_path;
  };

  struct Frame {
    AnyPosition::Pointer position;
    bool prover_moves;
    Score need;
    std::uint32_t next_move;
    std::uint32_t end_move;
    Entry* entry;
    std::size_t path_bytes; ///< Of this frame and those before it.
  };

  void end_game(Verdict verdict, bool prover_moves, Score need) const {
    const Verdict result = prover_moves ? verdict : opposite(verdict);
    if (has_gain_ && need > 0)
      throw Refutation{"it gets too few points in a game"};
    if (!has_gain_ && final_score(Scale::Verdicts, result) < need)
      throw Refutation{result == Verdict::Lose ? "it loses a game" : "it only draws a game"};
  }

  /// Whose turn it is, and the whole encoding at seven bits to a byte. No hash is trusted here.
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

  // A position that was entered with at least this need is not entered again. If it is on the path,
  // play may repeat for ever, which is worth 0, so that holds only if it needed no more than 0.
  void enter(AnyPosition::Pointer position, bool prover_moves, Score need) {
    if (const Verdict known = position->verdict(); known != Verdict::Unknown)
      return end_game(known, prover_moves, need);
    const std::uint32_t count = position->list_moves();
    if (count == 0)
      return end_game(misere_ ? Verdict::Win : Verdict::Lose, prover_moves, need);

    const auto [place, is_new] =
        entered_.try_emplace(identity(*position, prover_moves), Entry{need, false});
    Entry& entry = place->second;
    if (!is_new) {
      if (need <= entry.need && (!entry.is_on_path || entry.need <= 0))
        return;
      need = std::max(need, prover_.promise({*position, prover_moves, need, entry.is_on_path}));
      if (entry.is_on_path && need == entry.need)
        throw Refutation{"it lets play go on for ever", true};
    }
    entry = {need, true};
    entered_bytes_ += is_new ? 104 + place->first.size() : 0;
    const std::size_t path_bytes = (path_.empty() ? 0 : path_.back().path_bytes) +
                                   2 * sizeof(Frame) + sizes_.of_position(*position) +
                                   sizes_.of_moves(*position, count);
    check_limits_(entered_bytes_ + path_bytes);
    const std::uint32_t first = prover_moves ? prover_.move(*position, need) : 0;
    if (first >= count)
      throw Refutation{"it makes a move that does not exist"};
    path_.push_back({std::move(position), prover_moves, need, first,
                     prover_moves ? first + 1 : count, &entry, path_bytes});
  }

  bool misere_;
  bool has_gain_;
  const Prover& prover_;
  const LimitCheck& check_limits_;
  std::vector<Frame> path_;
  std::unordered_map<std::string, Entry> entered_;
  std::size_t entered_bytes_ = 0;
  detail::SizeSampler sizes_;
  Encoder encoder_;
};

/// Splits a strategy's text into words.
class StrategyReader {
public:
  explicit StrategyReader(std::string_view text) : text_(text) {}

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

  Score score() {
    return std::clamp(number<Score>("a value"), -detail::largest_score, detail::largest_score);
  }

  [[noreturn]] void reject(const std::string& cause) const {
    const auto line = static_cast<std::size_t>(std::ranges::count(text_.substr(0, end_), '\n'));
    throw InputError("strategy", {line + 1}, cause);
  }

private:
  std::string_view text_;
  std::size_t end_ = 0;
};

int read_version(StrategyReader& reader, const AnyPosition& game) {
  if (reader.next() == "whowins" && reader.next() == "strategy") {
    const std::string_view version = reader.next();
    for (const int known : {version_for(game), game.traits().has_gain ? 2 : 1})
      if (version == std::to_string(known))
        return known;
  }
  reader.reject("expected '" + heading_for(game) + "'");
}

Score read_claim(StrategyReader& reader, const AnyPosition& game, bool misere) {
  if (reader.next() != convention(game, misere))
    reader.reject("it is not for " + std::string(convention(game, misere)) + " play");
  if (game.traits().has_gain)
    return reader.score();
  const std::string_view claim = reader.next();
  for (const Score score : {1, -1, 0})
    if (claim == to_string(detail::verdict_of(score)))
      return score;
  reader.reject("expected Win, Lose or Draw");
}

/// A score is proven by a strategy for each player, except for one who is only claimed to lose.
void walk_strategies(const AnyPosition& root, bool misere, Score score, const Prover& prover,
                     const LimitCheck& check_limits) {
  for (const bool prover_moves : {true, false})
    if (const Score need = prover_moves ? score : -score; need >= 0 || root.traits().has_gain)
      StrategyWalk(root, misere, prover, check_limits).run(root, prover_moves, need);
}

} // namespace

std::string record_strategy(const AnyPosition& root, bool misere, Score score, const Prover& prover,
                            const LimitCheck& check_limits) {
  const bool has_gain = root.traits().has_gain;
  std::string text = heading_for(root);
  text.append("\n").append(convention(root, misere)).append(" ");
  text += has_gain ? std::to_string(score) : std::string(to_string(detail::verdict_of(score)));
  std::size_t numbers = 0;
  const auto written = [&](auto number) {
    text.append(numbers++ % 32 == 0 ? "\n" : " ").append(std::to_string(number));
    return number;
  };
  const Prover recorder{
      [&](AnyPosition& position, Score need) { return written(prover.move(position, need)); },
      [&](const Prover::Reentry& again) {
        return has_gain ? written(prover.promise(again)) : again.need;
      }};
  walk_strategies(root, misere, score, recorder,
                  [&](std::size_t bytes) { check_limits(bytes + text.capacity()); });
  return text += "\nend\n";
}

Score verify_strategy(const AnyPosition& root, bool misere, std::string_view text,
                      const LimitCheck& check_limits) {
  StrategyReader reader(text);
  const int version = read_version(reader, root);
  const Score claim = read_claim(reader, root, misere);
  // The walk ends, since each return to the path uses up a word of the text, or is refused.
  const Prover from_text{
      [&](AnyPosition&, Score) { return reader.number<std::uint32_t>("a move"); },
      [&](const Prover::Reentry& again) {
        if (version < 3 && again.is_on_path)
          throw Refutation{"it lets play go on for ever"};
        return version < 3 ? again.need : reader.score();
      }};
  try {
    walk_strategies(root, misere, claim, from_text, check_limits);
  } catch (const Refutation& refutation) {
    reader.reject(refutation.cause);
  }
  if (reader.next() != "end" || !reader.next().empty())
    reader.reject("expected the end");
  return claim;
}

} // namespace whowins::own
