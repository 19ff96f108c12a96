// z-cut as a contest problem: the built-in test cases, the interactor, and the shrinking of a
// failing case.
#include "games/problem.hpp"
#include "base/text/strings.hpp"
#include "games/zcut/rules/board_reader.hpp"
#include "games/zcut/zcut_case.hpp"
#include "input/table/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::games {
namespace {

using rules::Cut;
using rules::Half;

/// Adds a case for each plan of cuts: every sequence on a small board, or else a few strategies.
void add_strategies(const std::string& name, ZcutCase game, Random& random,
                    std::vector<Case>& cases) {
  constexpr unsigned most_exhausted = 3;
  const auto add = [&](std::string_view strategy, auto cut_in_round) {
    game.plan.clear();
    for (unsigned round = 0; round < game.rounds; ++round)
      game.plan.push_back(cut_in_round(round));
    cases.push_back({fmt::format("{}-{}", name, strategy), game.text(), ""});
  };
  if (game.rounds > 0 && game.rounds <= most_exhausted) {
    for (unsigned sequence = 0; sequence < 1U << game.rounds; ++sequence) {
      std::string letters;
      for (unsigned round = 0; round < game.rounds; ++round)
        letters += "vh"[sequence >> round & 1U];
      add(letters, [&](unsigned round) { return rules::both_cuts[sequence >> round & 1U]; });
    }
    return;
  }
  add("optimal", [](unsigned) { return std::nullopt; });
  add("all-ver", [](unsigned) { return Cut::Vertical; });
  add("all-hor", [](unsigned) { return Cut::Horizontal; });
  add("alternating", [](unsigned round) { return rules::both_cuts[round % 2]; });
  add("random", [&](unsigned) { return rules::both_cuts[random.below(2)]; });
}

/// Whether, after a first vertical cut, the half with more coins is the worse one.
bool greedy_choice_fails(const ZcutCase& game) {
  const ZcutValues exact(game.board());
  const Half best = exact.best_half({}, Cut::Vertical);
  const Half other = best == Half::Lower ? Half::Upper : Half::Lower;
  const auto coins_in = [&](Half half) {
    return std::ranges::count_if(game.coins, [&](rules::Field coin) {
      return rules::Piece().half_with(coin, Cut::Vertical, game.rounds) == half;
    });
  };
  return exact[rules::Piece().half(Cut::Vertical, other)] < exact.after({}, Cut::Vertical) &&
         coins_in(other) > coins_in(best);
}

ZcutCase greedy_trap(unsigned rounds, std::size_t coins, Random& random) {
  for (;;)
    if (ZcutCase game{rounds, random_coins(rounds, coins, random)}; greedy_choice_fails(game))
      return game;
}

class ZcutInteractor final : public Interactor {
public:
  explicit ZcutInteractor(const ZcutCase& game)
      : values_(game.board()), referee_(values_, game.plan) {}

  std::optional<std::string> prompt() const override {
    return referee_.over() ? std::nullopt : std::optional<std::string>(name(referee_.cut()));
  }
  std::string describe_replies() const override { return referee_.describe_halves(); }
  std::optional<std::string> receive_reply(std::string_view reply) override {
    return referee_.receive_reply(reply);
  }

private:
  ZcutValues values_;
  Referee referee_;
};

class ZcutProblem final : public Problem {
public:
  Contract contract() const override { return {.interactive = true}; }
  std::string position_of(const std::string& input) const override {
    return input.substr(0, input.find_first_of("bhv"));
  }
  std::unique_ptr<Interactor> interactor(const std::string& input) const override {
    return std::make_unique<ZcutInteractor>(ZcutCase::parse(input));
  }

  std::vector<Case> cases(Random& random, bool with_hard) const override {
    std::vector<Case> cases;
    const auto add = [&](const std::string& name, ZcutCase game) {
      add_strategies(name, std::move(game), random, cases);
    };
    add("no-coins", {1});
    add("one-coin-down-right", {1, {{1, 0}}});
    add("example", {2, {{1, 0}, {1, 1}, {1, 3}, {2, 2}, {3, 3}}});
    // One coin on each edge of the board in turn, to catch sums that miss a row or a column.
    for (const auto& [name, coin] : {std::pair("left", rules::Field{0, 2}),
                                     {"bottom", {2, 0}},
                                     {"right", {3, 1}},
                                     {"top", {1, 3}}})
      add(fmt::format("edge-{}", name), {2, {coin}});
    add("random-3", {3, random_coins(3, 24, random)});
    add("greedy-trap-3", greedy_trap(3, 10, random));
    add("greedy-trap-5", greedy_trap(5, 300, random));
    add("sparse-7", {7, random_coins(7, 500, random)});
    add("sparse-10", {10, random_coins(10, 5000, random)});
    cases.push_back({"many-coins-9-optimal", // Overflows a 16-bit counter.
                     ZcutCase{9, random_coins(9, 66'000, random), Referee::Plan(9)}.text(), ""});
    if (with_hard) {
      const std::size_t ordinary = cases.size();
      add("half-full-10", {10, random_coins(10, 1U << 19U, random)});
      cases.push_back({"full-10-optimal",
                       ZcutCase{10, random_coins(10, 1U << 20U, random), Referee::Plan(10)}.text(),
                       ""});
      for (Case& test : std::span(cases).subspan(ordinary))
        test.hard = true;
    }
    return cases;
  }

  std::vector<Case> import_cases(const std::string& name, text::Lines& lines) const override {
    input::Tokens tokens(lines);
    const rules::Board board = rules::read_board(tokens);
    ZcutCase game{board.rounds(), board.coins()};
    std::ranges::sort(game.coins, {}, [](rules::Field coin) { return std::pair(coin.x, coin.y); });
    game.read_plan(tokens);
    if (game.plan.size() == game.rounds)
      return {{name, game.text(), ""}};
    if (!game.plan.empty())
      tokens.fail(fmt::format("the plan has {}, but N is {}",
                              text::counted(game.plan.size(), "cut"), game.rounds));
    std::vector<Case> cases;
    Random random(0);
    add_strategies(name, std::move(game), random, cases);
    return cases;
  }

  std::vector<std::string> shrink_candidates(const std::string& input) const override {
    const ZcutCase game = ZcutCase::parse(input);
    std::vector<std::string> inputs;
    for (unsigned shape = 0; shape < 5 && game.rounds > 1; ++shape)
      for (const bool drop_first : {true, false})
        inputs.push_back(halved(game, shape, drop_first).text());
    for_each_run(game.coins.size(), game.coins.size() > 10'000 ? 4 : 128,
                 [&](std::size_t first, std::size_t count) {
                   ZcutCase rest = game;
                   const auto run = rest.coins.begin() + static_cast<std::ptrdiff_t>(first);
                   rest.coins.erase(run, run + static_cast<std::ptrdiff_t>(count));
                   inputs.push_back(rest.text());
                 });
    return inputs;
  }

private:
  /// Returns a case with one round less. Shapes 0 to 3 are the board's quarters, and shape 4 is the
  /// whole board at half scale.
  static ZcutCase halved(const ZcutCase& game, unsigned shape, bool drop_first_cut) {
    ZcutCase small{game.rounds - 1, {}, game.plan};
    small.plan.erase(drop_first_cut ? small.plan.begin() : small.plan.end() - 1);
    const std::uint32_t side = 1U << small.rounds;
    rules::Board board(small.rounds);
    for (const auto [x, y] : game.coins) {
      const rules::Field coin =
          shape == 4 ? rules::Field{x / 2, y / 2} : rules::Field{x % side, y % side};
      if ((shape == 4 || shape == x / side * 2 + y / side) && board.add_coin(coin.x, coin.y))
        small.coins.push_back(coin);
    }
    return small;
  }
};

} // namespace

const Problem& zcut_problem() {
  static const ZcutProblem problem;
  return problem;
}

} // namespace whowins::games
