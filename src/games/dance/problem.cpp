// Dance Battle as a contest problem: the built-in test cases, and the shrinking of a failing one.
#include "games/problem.hpp"
#include "games/dance/dance.hpp"
#include "games/dance/random_battle.hpp"
#include "games/dance/rules/battle_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace whowins::games {
namespace {

using rules::Battle;

/// The battle that follows a walk, without the turns that would be illegal.
Battle battle_along(Vertex moves, std::span<const Vertex> walk) {
  Battle battle(moves);
  for (std::size_t step = 1; step < walk.size(); ++step)
    battle.play({battle.token().value_or(walk.front()), walk[step]});
  return battle;
}

/// Whether the game tree has at most `nodes` positions, so that minimax is fast with any move
/// order. Subtracts the positions visited from `nodes`.
bool tree_fits(Battle& battle, std::int64_t& nodes) {
  for (Vertex to = 0; to < battle.move_count() && nodes >= 0; ++to) {
    if (battle.play({*battle.token(), to})) {
      tree_fits(battle, --nodes);
      battle.undo();
    }
  }
  return nodes >= 0;
}

/// Whether the player to move loses although the double of the current move is unused.
bool double_misleads(const Battle& battle) {
  search::Engine engine({.threads = 1});
  return !battle.used({*battle.token(), *battle.token()}) &&
         Dance(battle).decide({engine}).verdict == Verdict::Lose;
}

/// Returns a battle whose only continuation is a forced line of `length` turns, to defeat searches
/// of limited depth. The history is an Euler trail of the other pairs, found by Hierholzer's
/// algorithm.
Battle long_line(Vertex length, Random& random) {
  const Vertex moves = (length + 3) | 1U;
  std::vector<std::vector<bool>> is_taken(moves, std::vector<bool>(moves));
  for (Vertex move = 0; move < length; ++move)
    is_taken[move][move + 1] = is_taken[move + 1][move] = true;
  // An unreachable double may stay unused, to defeat solutions that count the unused pairs.
  is_taken.back().back() = random.below(2) == 0;
  std::vector<Vertex> next(moves);
  std::vector<Vertex> walk;
  for (std::vector<Vertex> open{0}; !open.empty();) {
    const Vertex from = open.back();
    Vertex& to = next[from];
    while (to < moves && is_taken[from][to])
      ++to;
    if (to < moves) {
      is_taken[from][to] = is_taken[to][from] = true;
      open.push_back(to);
    } else {
      walk.push_back(from);
      open.pop_back();
    }
  }
  return battle_along(moves, walk);
}

class DanceProblem final : public Problem {
public:
  Contract contract() const override { return {.names_file = true}; }

  std::vector<Case> cases(Random& random, bool with_hard) const override {
    std::vector<Case> cases;
    const auto add = [&cases](std::string name, Vertex moves, const std::vector<Vertex>& walk) {
      cases.push_back({std::move(name), battle_text(battle_along(moves, walk)), ""});
    };
    add("no-turns-1", 1, {});
    add("last-pair", 1, {0, 0});
    add("no-turns-2", 2, {});
    add("opponent-to-move", 2, {0, 1});
    add("example", 3, {0, 0, 1});
    add("pair-reversed", 3, {0, 0, 1, 1});
    cases.push_back({"tabs-and-no-newline", "3\n2\n0\t0\n0  \t 1", "", true});
    add("no-turns-4", 4, {});
    for (Vertex moves = 3; moves <= 9; ++moves) {
      if (moves == 5)
        add("unused-double-loses", 5, {0, 0, 1, 1, 2, 2, 3});
      for (int index = 1; index <= 5; ++index)
        cases.push_back({fmt::format("random-{}-{}", moves, index),
                         battle_text(battle_for_minimax(moves, moves >= 5 && index == 5, random)),
                         ""});
    }
    for (const Vertex moves : {15, 40, 101})
      cases.push_back({fmt::format("late-{}", moves), battle_text(late_battle(moves, random)), ""});
    for (const Vertex length : {24U, 25U, 74U, 75U, 194U, 195U})
      cases.push_back(
          {fmt::format("long-line-{}", length), battle_text(long_line(length, random)), ""});
    if (with_hard)
      add_hard_cases(cases, random);
    return cases;
  }

  std::vector<Case> import_cases(const std::string& name, text::Lines& lines) const override {
    return {{name, battle_text(rules::read_battle(lines)), ""}};
  }

  std::vector<std::string> shrink_candidates(const std::string& input) const override {
    text::Lines lines = lines_of_case(input);
    const Battle battle = rules::read_battle(lines);
    std::vector<Vertex> walk;
    for (const Edge turn : battle.turns())
      walk.push_back(turn.from);
    if (battle.token())
      walk.push_back(*battle.token());

    std::vector<std::string> inputs;
    // Renumbers the moves that the walk uses, and keeps at most `spare` unused ones.
    const auto offer = [&](std::vector<Vertex> steps, Vertex spare) {
      std::map<Vertex, Vertex> numbers;
      for (Vertex& move : steps)
        move = numbers.try_emplace(move, numbers.size()).first->second;
      const auto moves = std::min<std::uint64_t>(numbers.size() + spare, battle.move_count());
      if (moves > 0)
        inputs.push_back(battle_text(battle_along(static_cast<Vertex>(moves), steps)));
    };
    for (const Vertex spare : {0U, 1U, 2U, 4U, battle.move_count() / 2})
      offer(walk, spare);
    for (const Vertex spare : {0U, 1U, battle.move_count()}) {
      for_each_run(
          walk.size(), walk.size() > 1000 ? 4 : 80, [&](std::size_t first, std::size_t count) {
            // One of these lengths is even, and so keeps the same player to move.
            for (const std::size_t length : {count, count + 1}) {
              std::vector<Vertex> rest = walk;
              rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(first),
                         rest.begin() +
                             static_cast<std::ptrdiff_t>(std::min(first + length, rest.size())));
              offer(std::move(rest), spare);
            }
          });
    }
    return inputs;
  }

private:
  static constexpr std::int64_t plain_minimax_nodes = 30'000;

  /// Tries ever longer random histories until plain minimax can finish the game. If `misleading` is
  /// set, the battle must also satisfy `double_misleads`.
  static Battle battle_for_minimax(Vertex moves, bool misleading, Random& random) {
    for (std::size_t turns = 1 + random.below(moves);; turns = turns % (moves * moves / 2) + 1) {
      Battle battle = rules::random_battle(moves, turns, random.below(moves + 1), random);
      std::int64_t nodes = plain_minimax_nodes;
      if (!battle.token() || !tree_fits(battle, nodes) || plain_minimax_nodes - nodes < moves)
        continue;
      if (!misleading || double_misleads(battle))
        return battle;
    }
  }

  /// Returns a battle in which nearly all pairs are used, and which plain minimax can finish.
  static Battle late_battle(Vertex moves, Random& random) {
    Battle battle = rules::longest_battle(moves, random);
    for (int back = random.between(8, 15); back > 0; --back)
      battle.undo();
    while (true) {
      if (std::int64_t nodes = plain_minimax_nodes; tree_fits(battle, nodes))
        return battle;
      for (Vertex to = 0; !battle.play({*battle.token(), to});)
        ++to;
    }
  }

  static void add_hard_cases(std::vector<Case>& cases, Random& random) {
    const auto add = [&](std::string_view kind, Vertex moves, std::size_t turns,
                         std::size_t doubles) {
      cases.push_back({fmt::format("{}-{}-{}", kind, moves, turns),
                       battle_text(rules::random_battle(moves, turns, doubles, random)), "", false,
                       true, kind == "search" && moves > 8});
    };
    cases.push_back({"no-moves", battle_text(Battle(0)), "", false, true});
    for (const Vertex moves : {7, 8, 9})
      for (const std::size_t doubles : {3, 4})
        add("search", moves, 3 * doubles, doubles);
    for (const Vertex moves : {30, 1000, 1'000'000}) {
      add("theory", moves, 0, 0);
      add("theory", moves, moves / 10 + 1, 0);
      add("theory", moves, moves, 1);
    }
  }
};

} // namespace

const Problem& dance_problem() {
  static const DanceProblem problem;
  return problem;
}

} // namespace whowins::games
