// A game on an explicit graph, and what the definitions say of it.
#pragma once

#include "base/random.hpp"

#include <whowins/solver.hpp>

#include <algorithm>
#include <set>

namespace whowins::testing {

struct Arena {
  std::vector<std::vector<int>> arcs;
  std::vector<Verdict> given;

  /// Without cycles, arcs lead to lower vertices.
  static Arena random(Random& random, int order, bool has_cycles, bool has_verdicts) {
    Arena arena{std::vector<std::vector<int>>(order), std::vector<Verdict>(order)};
    const int most_arcs = random.between(2, 5);
    for (int vertex = 1; vertex < order; ++vertex) {
      for (int arcs = random.below(12) == 0 ? 0 : random.between(1, most_arcs); arcs > 0; --arcs)
        arena.arcs[vertex].push_back(has_cycles && random.below(3) == 0
                                         ? random.below(order)
                                         : vertex - 1 - random.below(std::min(vertex, 20)));
      if (has_verdicts && random.below(8) == 0)
        arena.given[vertex] = static_cast<Verdict>(random.between(1, 3));
    }
    return arena;
  }

  /// Retrograde analysis at its plainest: sweep until nothing changes.
  std::vector<Verdict> verdicts(bool misere) const {
    std::vector<Verdict> known = given;
    for (bool changed = true; std::exchange(changed, false);)
      for (std::size_t vertex = 0; vertex < arcs.size(); ++vertex) {
        if (known[vertex] != Verdict::Unknown)
          continue;
        const auto count = [&](Verdict verdict) {
          return std::ranges::count(arcs[vertex], verdict, [&](int to) { return known[to]; });
        };
        if (count(Verdict::Lose) > 0 || (misere && arcs[vertex].empty()))
          known[vertex] = Verdict::Win;
        else if (count(Verdict::Win) == std::ssize(arcs[vertex]))
          known[vertex] = Verdict::Lose;
        changed = changed || known[vertex] != Verdict::Unknown;
      }
    std::ranges::replace(known, Verdict::Unknown, Verdict::Draw);
    return known;
  }
};

struct Token {
  using Move = int;
  const Arena* arena;
  int vertex;

  const std::vector<int>& moves() const { return arena->arcs[vertex]; }
  void play(Move to) { vertex = to; }
  void encode(Encoder& out) const { out << vertex; }
};

struct JudgedToken : Token {
  Verdict verdict() const { return arena->given[vertex]; }
};

/// A move moves any one of the tokens.
struct Tokens {
  using Move = std::pair<std::size_t, int>;
  const Arena* arena;
  std::vector<int> vertices;

  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (std::size_t token = 0; token < vertices.size(); ++token)
      for (const int to : arena->arcs[vertices[token]])
        list.emplace_back(token, to);
    return list;
  }
  void play(Move move) { vertices[move.first] = move.second; }
  void encode(Encoder& out) const { out << vertices; }
};

struct TokenSum : Tokens {
  static constexpr Hints hints{.parts = true};

  std::vector<TokenSum> parts() const {
    std::vector<TokenSum> each;
    each.reserve(vertices.size());
    for (const int vertex : vertices)
      each.push_back({{arena, {vertex}}});
    return each;
  }
};

} // namespace whowins::testing
