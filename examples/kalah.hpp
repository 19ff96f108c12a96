// Kalah, by the rules of Irving, Donkers and Uiterwijk in "Solving Kalah" (2000).
#pragma once

#include <whowins/game.hpp>
#include <whowins/hints.hpp>

#include <algorithm>
#include <array>
#include <numeric>

struct Kalah {
  using Move = int;
  using Side = std::array<std::uint8_t, 8>;
  static constexpr whowins::Hints hints{.bounds = true};

  int pits;
  Side mine{};
  Side theirs{};
  bool is_first = true;

  Kalah(int pit_count, int seeds) : pits(pit_count) {
    std::fill_n(mine.begin(), pits, seeds);
    theirs = mine;
  }

  /// The pits nearest to the store come first.
  std::vector<Move> moves() const {
    std::vector<Move> list;
    for (int pit = pits - 1; pit >= 0; --pit)
      if (mine[pit] > 0)
        list.push_back(pit);
    return list;
  }

  /// Sows a pit's seeds, and returns by how much that raises the mover's lead.
  int play(Move pit) {
    int stored = 0;
    for (int seeds = std::exchange(mine[pit], 0); seeds > 0; --seeds) {
      pit = (pit + 1) % (2 * pits + 1);
      if (pit == pits)
        ++stored;
      else
        ++(pit < pits ? mine[pit] : theirs[pit - pits - 1]);
    }
    if (pit < pits && mine[pit] == 1) // The last seed captures itself and the pit across.
      stored += std::exchange(mine[pit], 0) + std::exchange(theirs[pits - 1 - pit], 0);
    if (mine == Side() || theirs == Side()) // Each player keeps what is left on their side.
      stored += seeds_in(std::exchange(mine, {})) - seeds_in(std::exchange(theirs, {}));
    if (pit != pits) {
      std::swap(mine, theirs);
      is_first = !is_first;
    }
    return stored;
  }

  int gain(Move pit) const { return Kalah(*this).play(pit); }
  bool player() const { return is_first; }
  /// Neither player can gain more than the seeds that are still in play.
  std::pair<int, int> bounds() const {
    const int in_play = seeds_in(mine) + seeds_in(theirs);
    return {-in_play, in_play};
  }
  void encode(whowins::Encoder& out) const {
    out << std::bit_cast<std::uint64_t>(mine) << std::bit_cast<std::uint64_t>(theirs);
  }

  static int seeds_in(const Side& side) { return std::reduce(side.begin(), side.end(), 0); }
};
