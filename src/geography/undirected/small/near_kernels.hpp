// Enumerates the independent sets of a small graph, to find a kernel now or after one move, and to
// count the sets that are nearly kernels. "The kernel rule" and "Won vertices" in
// docs/internals/theory.md prove what it concludes.
#pragma once

#include "geography/undirected/small/lanes.hpp"

#include <array>

#include <whowins/verdict.hpp>

namespace whowins::geography {

/// Lists the independent sets without loops that avoid the token, and examines each with and
/// without the token. A *flaw* of a set is a vertex outside it with an odd number of edges to it. A
/// kernel proves a verdict, whereas the counts of the other sets only guide the search.
template <Width Bits = Width::Narrow>
class NearKernels {
public:
  /// How a set relates to the token.
  enum SetKind : std::uint8_t {
    EvenOutside, ///< The token is outside the set, with an even number of edges to it.
    OddOutside,  ///< The token is a flaw, but is not counted, since a move into the set fixes it.
    Holding,     ///< The set holds the token, and has no inner edge or loop.
    Closing,     ///< The set holds the token, and its one inner edge or loop is a legal move.
    kinds
  };
  static constexpr unsigned max_flaws = 3;

  /// For each vertex, the number of sets in which it is a member, and in which it is a flaw.
  struct SetCounts {
    WordLanes<Bits> member;
    WordLanes<Bits> flaw;
  };

  /// Stops at the first kernel.
  [[gnu::always_inline]] explicit NearKernels(const SmallGraph& graph) : graph_(graph) {
    std::array<Candidate, max_candidates> candidates;
    const std::size_t count = list(candidates);
    for (std::size_t index = 0; index < count && verdict_ == Verdict::Unknown; ++index)
      examine(candidates[index]);
  }

  Verdict verdict() const { return verdict_; }
  /// The verdict must be `Win`.
  Vertex winning_move() const { return winning_move_; }
  /// The vertices that are the only flaw of some set, so that whoever moves to one loses.
  SmallSet won() const { return won_; }
  const SetCounts& counts(unsigned kind, unsigned flaws) const { return counts_[kind][flaws]; }

private:
  struct Candidate {
    std::uint16_t members;
    std::uint16_t odd; ///< The vertices with an odd number of edges to the members.
  };
  /// A sparse graph can have more independent sets than this. Missing some costs only time.
  static constexpr std::size_t max_candidates = 1024;

  static std::uint16_t word(SmallSet set) { return std::bit_cast<std::uint16_t>(set); }

  /// Lists the sets, and returns their number. Each vertex in turn is added to a copy of every set
  /// so far that has no edge to it.
  std::size_t list(std::array<Candidate, max_candidates>& candidates) const {
    candidates[0] = {};
    std::size_t count = 1;
    for (const Vertex vertex : graph_.present - graph_.looped - SmallSet::of(graph_.token)) {
      const Candidate alone{word(SmallSet::of(vertex)), word(graph_.neighbours[vertex])};
      for (std::size_t index = 0, end = std::min(count, max_candidates - count); index < end;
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
    if (are_in_looped_components(odd ^ token, members) && !entries.empty())
      set_verdict(entries);

    const SmallSet inner = entries | (graph_.looped & token);
    const SmallSet flaws = (odd ^ graph_.neighbours[graph_.token]) - members - token;
    const bool possible = inner.size() <= 1;
    count(inner.empty() ? Holding : Closing, members | token, possible ? flaws : everything());
    if (are_in_looped_components(possible ? flaws : everything(), members | token) && possible)
      set_verdict(inner);
  }

  static SmallSet everything() { return std::bit_cast<SmallSet>(std::uint16_t{UINT16_MAX}); }

  void count(SetKind kind, SmallSet members, SmallSet flaws) {
    SetCounts& entry = counts_[kind][std::min(flaws.size(), max_flaws + 1)];
    entry.member -= mask<Bits>(members);
    entry.flaw -= mask<Bits>(flaws);
  }

  /// Whether all flaws lie in looped components of the graph without the members. A move into the
  /// members leaves those components as they are.
  bool are_in_looped_components(SmallSet flaws, SmallSet members) const {
    for (SmallSet reached = flaws; (reached - graph_.looped).empty(); reached |= flaws) {
      SmallSet next;
      for (const Vertex vertex : flaws)
        next |= graph_.neighbours[vertex];
      flaws = next - members - reached;
      if (flaws.empty())
        return true;
    }
    return false;
  }

  /// Records that a kernel holds the token after any of these moves, or now if there are none.
  void set_verdict(SmallSet moves) {
    verdict_ = moves.empty() ? Verdict::Lose : Verdict::Win;
    winning_move_ = moves.empty() ? 0 : moves.first();
  }

  const SmallGraph& graph_;
  Verdict verdict_ = Verdict::Unknown;
  Vertex winning_move_ = 0;
  SmallSet won_;
  /// Indexed by kind and number of flaws. The last entry of each kind collects the sets with too
  /// many flaws, which saves a branch.
  std::array<std::array<SetCounts, max_flaws + 2>, kinds> counts_{};
};

} // namespace whowins::geography
