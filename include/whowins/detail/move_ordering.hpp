// Not part of the public interface: the order in which alpha-beta tries moves. It changes how long
// a search takes, and never what it finds.
#pragma once

#include <whowins/detail/any_search.hpp>

namespace whowins::detail {

/// A move that has been generated, and has not been settled.
struct RankedChild {
  static constexpr std::uint32_t no_slot = UINT32_MAX;

  Key key{};
  std::int64_t rank = 0; ///< The child of least rank is searched first.
  MoveEffect effect{};
  std::uint32_t move = 0;
  std::uint32_t slot = no_slot; ///< Where the search keeps the position after the move, if it does.
};

/// The rank in a game that has an `estimate`, which is for the player to move after the move.
inline std::int64_t rank_by_estimate(MoveEffect effect, Score estimate) {
  return (effect.keeps_turn ? -estimate : estimate) - effect.gain;
}

/// The rank in any other game. Gains and further turns come first. Then the fewer replies a move
/// leaves, the smaller its proof is likely to be. The history breaks ties.
inline std::int64_t rank_by_replies(MoveEffect effect, std::uint32_t replies,
                                    std::uint16_t failure_rate) {
  constexpr Score most_gain = Score{1} << 28U;
  const Score profit =
      2 * std::clamp(effect.gain, -most_gain, most_gain) + (effect.keeps_turn ? 1 : 0);
  return -profit * (Score{1} << 32U) + (Score{std::min(replies, 0xFFFFU)} << 16U | failure_rate);
}

/// Children of equal rank stay in the order of their moves.
inline void sort_by_rank(std::span<RankedChild> children) {
  constexpr std::size_t most_for_insertion_sort = 24;
  if (std::uint32_t comparisons = 0; children.size() > most_for_insertion_sort) {
    std::ranges::sort(children, [&](const RankedChild& one, const RankedChild& other) {
      if (++comparisons % 4096 == 0)
        check_limits(0);
      return one.rank != other.rank ? one.rank < other.rank : one.move < other.move;
    });
    return;
  }
  for (auto last = children.begin(); last != children.end(); ++last)
    for (auto place = last; place != children.begin() && place->rank < (place - 1)->rank; --place)
      std::iter_swap(place, place - 1);
}

/// In a game where each move only fills one place, every child has one move fewer than its parent,
/// and counting them tells nothing. After a long run of such children, this lets most go uncounted.
class ReplyForecast {
public:
  bool is_reliable() { return run_ >= 1024 && ++uses_ % 64 != 0; }
  void record(std::uint32_t moves, std::uint32_t replies) {
    run_ = replies + 1 == moves ? run_ + 1 : 0;
  }

private:
  std::uint64_t run_ = 0;
  std::uint32_t uses_ = 0;
};

/// The history heuristic: for each move, and each parity of the depth, a running mean of how often
/// the move has failed to cause a cutoff. UINT16_MAX stands for always.
class MoveHistory {
public:
  std::uint16_t& failure_rate(std::uint64_t move_hash, std::size_t depth) {
    constexpr unsigned bits = 13;
    if (rates_.empty())
      rates_.assign(std::size_t{2} << bits, UINT16_MAX / 2);
    const auto slot = static_cast<std::size_t>(
        (move_hash ^ move_hash >> 29U) * 0x9e3779b97f4a7c15 >> (64 - bits));
    return rates_[2 * slot + depth % 2];
  }

  void record(std::uint64_t move_hash, std::size_t depth, bool caused_cutoff) {
    std::uint16_t& rate = failure_rate(move_hash, depth);
    rate = static_cast<std::uint16_t>(rate + ((caused_cutoff ? 0 : UINT16_MAX) - rate) / 64);
  }

private:
  std::vector<std::uint16_t> rates_; ///< Empty until it is used, so that a tiny probe costs little.
};

} // namespace whowins::detail
