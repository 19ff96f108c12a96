#include "games/game.hpp"

#include "games/dance/dance.hpp"
#include "games/dance/random_battle.hpp"
#include "games/dance/rules/battle_reader.hpp"
#include "geography/stored.hpp"

#include <fmt/core.h>

namespace whowins::games {
namespace {

constexpr auto dance_examples = std::to_array<Example>({
    {"Six moves, six turns in", "midgame.txt"},
    {"Three moves, two turns in", "battle.txt"},
    {"A lost battle", "lost-battle.txt"},
});

constexpr auto dance_sizes = std::to_array<Option>({
    {"size", input::Count, "N", "moves", "8", "", 0, rules::Battle::most_moves},
    {"turns", input::Count, "N", "turns taken", "", "", 0, most_generated},
    {"doubles", input::Count, "N", "doubles among the turns", "", "", 0, most_generated},
});

std::unique_ptr<Playable> open_dance(text::Lines& lines, const Settings& /*settings*/) {
  return std::make_unique<Dance>(rules::read_battle(lines));
}

/// Returns a random battle with exactly `turns` turns, and exactly `doubles` doubles if that is
/// given. Throws `InputError` if none is found.
rules::Battle exact_battle(Vertex moves, std::size_t turns, std::optional<std::size_t> doubles,
                           Random& random) {
  if (turns > rules::most_turns_with(moves))
    throw InputError::about("turns", fmt::format("a battle of {} moves has at most {} turns", moves,
                                                 rules::most_turns_with(moves)));
  const std::size_t most_doubles = std::min<std::size_t>(moves, (turns + 1) / 2);
  if (doubles > most_doubles)
    throw InputError::about(
        "doubles", fmt::format("this many moves and turns allow at most {}", most_doubles));

  // A random walk may get stuck early, so for a long history also try a prefix of a longest one.
  const bool is_long = 2 * turns > rules::most_turns_with(moves);
  for (std::size_t attempt = 0; attempt * (turns + 10) < 2'000'000 || attempt < 4; ++attempt) {
    const std::size_t wanted = doubles ? *doubles : random.below(most_doubles + 1);
    rules::Battle battle = is_long && attempt % 2 == 1
                               ? rules::longest_battle(moves, random)
                               : rules::random_battle(moves, turns, wanted, random);
    while (battle.turns().size() > turns)
      battle.undo();
    if (battle.turns().size() == turns &&
        (!doubles || std::cmp_equal(std::ranges::count_if(battle.turns(), &Edge::is_loop), wanted)))
      return battle;
  }
  throw InputError::about("doubles", "found no battle with this many turns and doubles");
}

std::string generate_dance(const Settings& sizes, Random& random) {
  const auto moves = static_cast<Vertex>(*sizes.count("size"));
  const auto doubles = sizes.count("doubles");
  const std::uint64_t usual = std::min({std::uint64_t{moves} + 2 * doubles.value_or(0),
                                        rules::most_turns_with(moves), std::uint64_t{1'000'000}});
  return battle_text(exact_battle(
      moves, static_cast<std::size_t>(sizes.count("turns").value_or(usual)), doubles, random));
}

} // namespace

const Problem& dance_problem();

constinit const Game dance_game{
    .rules = checker::dance_rules,
    .title = "Dance Battle",
    .summary = "do you win from this history?",
    .how_to_play = "A turn is a pair of moves that starts where the last pair ended. No pair is "
                   "danced twice, and whoever is stuck loses.",
    .input = "The number of moves, the number of turns taken, then those turns",
    .command = "whowins dance examples/battle.txt --explain",
    .examples = dance_examples,
    .open = open_dance,
    .sizes = dance_sizes,
    .generate = generate_dance,
    .layout = "ring",
    .move_noun = "turn",
    .read_part = geography::read_part,
    .problem = dance_problem,
};

} // namespace whowins::games
