// A game on an explicit graph with points and further turns, and what minimax says of it.
#pragma once

#include "arena.hpp"

namespace whowins::testing {

/// An arena whose vertices belong to the players, and whose moves may have gains.
struct Track {
  Arena arena;
  std::vector<int> owners;
  std::vector<int> gains; ///< For a move to this vertex, unless that lies on a cycle.
  std::vector<std::set<int>> reach;

  Track(Random& random, bool has_cycles, bool has_verdicts, int most_gain)
      : arena(Arena::random(random, random.between(2, 30), has_cycles, has_verdicts)),
        reach(arena.arcs.size()) {
    for (int vertex = 0; vertex < std::ssize(reach); ++vertex) {
      owners.push_back(random.below(2));
      gains.push_back(random.between(-most_gain, most_gain));
      for (std::vector<int> open = arena.arcs[vertex]; !open.empty();) {
        const int next = open.back();
        open.pop_back();
        if (reach[vertex].insert(next).second)
          open.insert(open.end(), arena.arcs[next].begin(), arena.arcs[next].end());
      }
    }
  }

  int gain(int from, int to) const { return reach[to].contains(from) ? 0 : gains[to]; }
  int sign(int from, int to) const { return owners[from] == owners[to] ? 1 : -1; }

  /// A horizon would let a player time a gain, so each round takes those from the one before.
  std::vector<std::int64_t> scores(bool is_scored, bool misere) const {
    std::vector<std::int64_t> known(owners.size());
    for (std::size_t round = 0; round < (is_scored ? owners.size() : 1); ++round)
      known = minimax(is_scored ? &known : nullptr, misere);
    return known;
  }

  /// To a depth beyond which nothing changes. A win is worth 1000, less its length.
  std::vector<std::int64_t> minimax(const std::vector<std::int64_t>* beyond_cycles,
                                    bool misere) const {
    const bool is_scored = beyond_cycles != nullptr;
    std::vector<std::int64_t> known(owners.size());
    for (int depth = 0; depth < 999; ++depth) {
      std::vector<std::int64_t> deeper = known;
      for (int vertex = 0; vertex < std::ssize(known); ++vertex) {
        const Verdict given = arena.given[vertex];
        deeper[vertex] = arena.arcs[vertex].empty() ? is_scored ? 0
                                                      : misere  ? 1000
                                                                : -1000
                                                    : INT64_MIN;
        for (const int to : arena.arcs[vertex]) {
          const std::int64_t after =
              sign(vertex, to) *
              (is_scored && !reach[to].contains(vertex) ? *beyond_cycles : known)[to];
          deeper[vertex] = std::max(deeper[vertex], is_scored ? after + gain(vertex, to)
                                                              : after - detail::sign(after));
        }
        if (given != Verdict::Unknown)
          deeper[vertex] = 1000 * detail::final_score(detail::Scale::Verdicts, given);
      }
      if (std::exchange(known, deeper) == deeper)
        break;
    }
    return known;
  }
};

struct Runner : Token {
  const Track* track;
  int player() const { return track->owners[vertex]; }
};

struct JudgedRunner : Runner {
  Verdict verdict() const { return arena->given[vertex]; }
};

struct Collector : Runner {
  int gain(Move to) const { return track->gain(vertex, to); }
};

} // namespace whowins::testing
