#pragma once

#include <whowins/game.hpp>
#include <whowins/verdict.hpp>

namespace whowins::testing {

struct Nim {
  using Move = std::pair<std::size_t, int>;
  std::vector<int> heaps;

  std::vector<Move> moves() const {
    std::vector<Move> all;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap)
      for (int left = 0; left < heaps[heap]; ++left)
        all.emplace_back(heap, left);
    return all;
  }
  void play(Move move) { heaps[move.first] = move.second; }
  void encode(Encoder& out) const { out << heaps; }

  Verdict by_theory() const {
    int sum = 0;
    for (const int heap : heaps)
      sum ^= heap;
    return sum != 0 ? Verdict::Win : Verdict::Lose;
  }
};

} // namespace whowins::testing
