#include "games/dance/rules/battle_reader.hpp"

#include "base/text/strings.hpp"
#include "games/rules/fingerprint.hpp"
#include "input/table/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::rules {

Battle read_battle(text::Lines& lines) {
  input::Tokens tokens(lines);
  const std::int64_t moves = tokens.next_number("the number of moves n", 0, Battle::most_moves);
  const auto promised =
      static_cast<std::size_t>(tokens.next_number("the number of turns m", 0, Battle::most_turns));

  Battle battle(static_cast<Vertex>(moves));
  // In a long battle each turn misses the cache. Playing them in batches overlaps the misses.
  std::vector<std::pair<Edge, text::Place>> unplayed;
  const auto play_all = [&] {
    for (const auto& [turn, place] : unplayed)
      if (!battle.play(turn))
        lines.fail(place, *battle.objection(turn));
    unplayed.clear();
  };
  for (std::size_t taken = 0, room = 0; taken < promised; ++taken) {
    // Reserve in large steps to avoid rehashing, but do not trust m, which may be far too large.
    if (taken == room)
      battle.reserve(room = std::min(promised, 32 * taken + 1024));
    if (tokens.next() == input::TokenKind::End)
      tokens.fail(fmt::format("the input ends after {}, but m is {}", text::counted(taken, "turn"),
                              promised));
    if (moves == 0)
      tokens.fail("n is 0, so there is no move for a turn to use");
    const text::Place start = tokens.quick_place();
    const auto from = static_cast<Vertex>(tokens.number("a move", 0, moves - 1));
    if (tokens.next() == input::TokenKind::End || tokens.line() != start.line)
      lines.fail(start, "a turn needs two moves on one line");
    const Edge turn{from, static_cast<Vertex>(tokens.number("a move", 0, moves - 1))};
    unplayed.emplace_back(turn, start);
    if (unplayed.size() > std::min<std::size_t>(taken / 1024, 256))
      play_all();
  }
  play_all();
  if (tokens.next() == input::TokenKind::Number)
    tokens.fail(fmt::format("there are more turns than m, which is {}", promised));
  if (tokens.kind() != input::TokenKind::End)
    tokens.fail(fmt::format("unexpected {} after the last turn", text::quote(tokens.text())));
  return battle;
}

std::string battle_text(const Battle& battle) {
  std::string text = fmt::format("{}\n{}\n", battle.move_count(), battle.turns().size());
  for (const Edge turn : polled(battle.turns()))
    text += fmt::format("{} {}\n", turn.from, turn.to);
  return text;
}

std::string fingerprint(const Battle& battle) {
  Fingerprint sum(battle.move_count());
  for (const Edge turn : polled(battle.turns()))
    sum.add(turn);
  return sum.text();
}

} // namespace whowins::rules
