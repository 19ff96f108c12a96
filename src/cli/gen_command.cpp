#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "judge/generate.hpp"
#include "judge/zcut_case.hpp"
#include "rules/battle_reader.hpp"
#include "rules/random_battle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace whowins::cli {
namespace {

/// Hands out the sizes given on the command line, and objects to any that the game has no use for.
class Sizes {
public:
  explicit Sizes(const Invocation& invocation)
      : given_(invocation.sizes), game_(invocation.setup.game) {}

  std::optional<std::uint64_t> take(const std::string& option, std::uint64_t least = 0,
                                    std::uint64_t most = 20'000'000) {
    const auto entry = given_.extract(option);
    if (entry.empty())
      return std::nullopt;
    if (entry.mapped() < least || entry.mapped() > most)
      throw text::InputError(option, {},
                             fmt::format("must be from {} to {} for {}", least, most, game_));
    return entry.mapped();
  }

  void require_all_taken() const {
    if (!given_.empty())
      throw text::InputError(given_.begin()->first, {}, "does not apply to " + game_);
  }

private:
  std::map<std::string, std::uint64_t> given_;
  std::string game_;
};

std::string generate(const std::string& game, Sizes& sizes, rules::Random& random) {
  if (game == "dance") {
    const auto moves =
        static_cast<Vertex>(sizes.take("--size", 0, rules::Battle::most_moves).value_or(8));
    const auto doubles = sizes.take("--doubles");
    const std::uint64_t usual = std::min({std::uint64_t{moves} + 2 * doubles.value_or(0),
                                          rules::most_turns_with(moves), std::uint64_t{1'000'000}});
    return rules::battle_text(
        judge::exact_battle(moves, sizes.take("--turns").value_or(usual), doubles, random));
  }
  if (game == "devu") {
    const std::size_t size = sizes.take("--size", 1).value_or(50);
    const auto visited = random.between<std::size_t>(1, size);
    const bool leaves = random.chance(1, 2);
    return judge::levels_text(judge::random_levels(size, visited, leaves, random));
  }
  if (game == "zcut") {
    const auto rounds =
        static_cast<unsigned>(sizes.take("--size", 0, rules::Board::most_rounds).value_or(4));
    const std::uint64_t coins = sizes.take("--coins").value_or(
        std::min<std::uint64_t>((1ULL << 2 * rounds) / 4, 1'000'000));
    return judge::ZcutCase{rounds, judge::random_coins(rounds, coins, random)}.board_text();
  }
  if (game == "words") {
    const std::uint64_t count = sizes.take("--size", 1).value_or(40);
    return judge::random_words_text(
        count, static_cast<unsigned>(sizes.take("--letters", 1, 26).value_or(8)), random);
  }
  const std::uint64_t order = sizes.take("--size", 1).value_or(10);
  const bool directed = sizes.take("--directed").has_value() || game == "token";
  const std::uint64_t edges =
      sizes.take("--edges").value_or(std::min(2 * order, order * (order - 1) / 2));
  return judge::random_graph_text(static_cast<Vertex>(order), edges, directed, random);
}

} // namespace

Exit run_gen(const Invocation& invocation) {
  Sizes sizes(invocation);
  rules::Random random(invocation.seed);
  const std::string input = generate(invocation.setup.game, sizes, random);
  sizes.require_all_taken();
  print(input);
  return Exit::Answered;
}

} // namespace whowins::cli
