#pragma once

#include "geography/undirected/small/lanes.hpp"

#include <array>

#include <whowins/verdict.hpp>

namespace whowins::geography {

/// One pass over the sets that are kernels, or nearly, in a position or after one move.
///
/// It lists the independent sets without loops that avoid the token, and looks at each with and
/// without the token. A *flaw* of a set is a vertex outside it with an odd number of edges to it.
/// A kernel that it finds is a proof; the counts of the other sets only guide the search.
template <Width Bits = Width::Narrow>
class NearKernels {
public:
  /// How a set stands to the token.
  enum Kind : std::uint8_t {
    EvenOutside, ///< The token has an even number of edges to it.
    OddOutside,  ///< The token is a flaw, but not a counted one, since a move mends it.
    Holding,     ///< It holds the token.
    Closing,     ///< It holds the token, and has one inner edge or loop, which is a legal move.
    kinds
  };
  static constexpr unsigned most_flaws = 3;

  /// For each vertex, the sets of which it is a member, and those of which it is a flaw.
  struct Tally {
    Words<Bits> member;
    Words<Bits> flaw;
  };

  /// Stops at the first kernel.
  [[gnu::always_inline]] explicit NearKernels(const SmallGraph& graph) : graph_(graph) {
    std::array<Candidate, most_candidates> candidates;
    const std::size_t count = list(candidates);
    for (std::size_t index = 0; index < count && verdict_ == Verdict::Unknown; ++index)
      examine(candidates[index]);
  }

  Verdict verdict() const { return verdict_; }
  /// Needs a win.
  Vertex winning_move() const { return winning_move_; }
  /// Vertices that are the only flaw of a set, so that whoever moves to one loses
  /// (docs/internals/theory.md).
  SmallSet won() const { return won_; }
  const Tally& tally(unsigned kind, unsigned flaws) const { return tallies_[kind][flaws]; }

private:
  struct Candidate {
    std::uint16_t members;
    std::uint16_t odd;
  };
  /// Sparse graphs have more. Missing one costs only time.
  static constexpr std::size_t most_candidates = 1024;

  static std::uint16_t word(SmallSet set) { return std::bit_cast<std::uint16_t>(set); }

  /// Each vertex in turn joins a copy of every set so far that has no edge to it.
  std::size_t list(std::array<Candidate, most_candidates>& candidates) const {
    candidates[0] = {};
    std::size_t count = 1;
    for (const Vertex vertex : graph_.present - graph_.looped - SmallSet::of(graph_.token)) {
      const Candidate alone{word(SmallSet::of(vertex)), word(graph_.neighbours[vertex])};
      for (std::size_t index = 0, end = std::min(count, most_candidates - count); index < end;
           ++index) {
        const Candidate old = candidates[index];
        candidates[count] = std::bit_cast<Candidate>(std::bit_cast<std::uint32_t>(old) ^
                                                     std::bit_cast<std::uint32_t>(alone));
        count += (old.members & alone.odd) == 0 ? 1 : 0;
      }
    }
    return count;
  }

  [[gnu::always_inline]] void examine(Candidate candidate) {
    const auto members = std::bit_cast<SmallSet>(candidate.members);
    const auto odd = std::bit_cast<SmallSet>(candidate.odd);
    const SmallSet token = SmallSet::of(graph_.token);
    const SmallSet entries = members & graph_.neighbours[graph_.token];
    count(odd.has(graph_.token) ? OddOutside : EvenOutside, members, odd - token);
    won_ |= odd.size() == 1 ? odd - token : SmallSet();
    if (excused(odd ^ token, members) && !entries.empty())
      settle(entries);

    const SmallSet inner = entries | (graph_.looped & token);
    const SmallSet flaws = (odd ^ graph_.neighbours[graph_.token]) - members - token;
    const bool possible = inner.size() <= 1;
    count(inner.empty() ? Holding : Closing, members | token, possible ? flaws : everything());
    if (excused(possible ? flaws : everything(), members | token) && possible)
      settle(inner);
  }

  static SmallSet everything() { return std::bit_cast<SmallSet>(std::uint16_t{UINT16_MAX}); }

  void count(Kind kind, SmallSet members, SmallSet flaws) {
    Tally& tally = tallies_[kind][std::min(flaws.size(), most_flaws + 1)];
    tally.member -= mask<Bits>(members);
    tally.flaw -= mask<Bits>(flaws);
  }

  /// Whether all flaws lie in looped components of the graph without the members. A move into the
  /// members leaves those components as they are.
  bool excused(SmallSet flaws, SmallSet members) const {
    for (SmallSet land = flaws; (land - graph_.looped).empty(); land |= flaws) {
      SmallSet next;
      for (const Vertex vertex : flaws)
        next |= graph_.neighbours[vertex];
      flaws = next - members - land;
      if (flaws.empty())
        return true;
    }
    return false;
  }

  /// A kernel holds the token after any of these moves, or now if there is none.
  void settle(SmallSet moves) {
    verdict_ = moves.empty() ? Verdict::Lose : Verdict::Win;
    winning_move_ = moves.empty() ? 0 : moves.first();
  }

  const SmallGraph& graph_;
  Verdict verdict_ = Verdict::Unknown;
  Vertex winning_move_ = 0;
  SmallSet won_;
  /// The last of each kind takes the sets with too many flaws, which saves a branch.
  std::array<std::array<Tally, most_flaws + 2>, kinds> tallies_{};
};

} // namespace whowins::geography
