#include "check/ranges.hpp"

#include <algorithm>

namespace whowins::checker {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

/// The counts that an edge may have, both ends included. An `upper` of `none` means no limit.
struct Range {
  EdgeId edge;
  std::uint32_t lower;
  std::uint32_t upper;
};

/// A move, and the lemma for the position after it. The lemma is `none` if the move is assumed to
/// have no copy left.
struct RangePremise {
  EdgeId edge;
  std::uint32_t lemma;
};

struct RangeLemma {
  Vertex token;
  bool wins;
  std::size_t first_premise;
  std::uint32_t last_user = none; ///< The last lemma that has this one as a premise.
};

class RangeChecker {
public:
  RangeChecker(const Arena& arena, ProofText& proof) : arena_(arena), proof_(proof) {}

  void verify(bool wins) {
    proof_.require(arena_.directed() && arena_.uses() == Uses::Edges,
                   "ranges are for directed edge geography");
    proof_.require_no_arguments();
    for (std::string_view word; (word = proof_.next()) != "covered";) {
      proof_.require(word == "won" || word == "lost", "expected 'won', 'lost' or 'covered'");
      read_lemma(word == "won");
    }
    proof_.require_no_arguments();
    proof_.require(!lemmas_.empty() && lemmas_.back().token == arena_.token() &&
                       lemmas_.back().wins == wins,
                   "the last lemma is about another vertex or verdict");
    for (const auto [edge, lower, upper] : ranges_of_last_lemma())
      proof_.require(lower <= arena_.count(edge) && arena_.count(edge) <= upper,
                     "the position lies outside the ranges of the last lemma");
  }

private:
  void read_lemma(bool wins) {
    const auto& numbers = wins ? proof_.numbers(none, 4) : proof_.numbers(none);
    proof_.require(!numbers.empty() && numbers[0] < arena_.order(), "expected a vertex");
    proof_.require(lemmas_.size() + 2 < none, "there are too many lemmas");
    const RangeLemma lemma{numbers[0], wins, premises_.size()};
    if (wins) {
      const Edge move{numbers[1], numbers[2]};
      proof_.require(arena_.can_use(lemma.token, move.from) && arena_.count(move) > 0,
                     "the move is not legal");
      add_premise(*arena_.find(move), numbers[3], false);
    } else {
      std::size_t next = 1;
      arena_.for_each_move(lemma.token, [&](Vertex, Arena::Link link) {
        proof_.require(next < numbers.size(), "a legal move has no answer");
        if (const std::uint32_t back = numbers[next++]; back == 0)
          premises_.push_back({link.edge, none});
        else
          add_premise(link.edge, back, true);
      });
      proof_.require(next == numbers.size(), "there are more answers than legal moves");
    }
    lemmas_.push_back(lemma);
  }

  void add_premise(EdgeId edge, std::uint32_t back, bool wins) {
    const auto current = static_cast<std::uint32_t>(lemmas_.size());
    proof_.require(back >= 1 && back <= current, "there is no such earlier lemma");
    RangeLemma& premise = lemmas_[current - back];
    proof_.require(premise.token == arena_.ends(edge).to && premise.wins == wins,
                   "the premise is about another vertex or verdict");
    premise.last_user = current;
    premises_.push_back({edge, current - back});
  }

  // An end of a range grows by at most 1 with each lemma, so it never reaches `none`. All lemmas
  // are read first, so that the ranges of each can be freed after their last use.
  std::vector<Range> ranges_of_last_lemma() {
    std::vector<std::vector<Range>> ranges(lemmas_.size());
    for (std::uint32_t current = 0; current < lemmas_.size(); ++current) {
      const bool wins = lemmas_[current].wins;
      const std::span premises(premises_.data() + lemmas_[current].first_premise,
                               premises_.data() + (current + 1 < lemmas_.size()
                                                       ? lemmas_[current + 1].first_premise
                                                       : premises_.size()));
      for (const auto [played, lemma] : premises) {
        if (lemma == none) {
          intersect({played, 0, 0});
          continue;
        }
        if (wins)
          intersect({played, 1, none});
        for (const auto [edge, lower, upper] : ranges[lemma])
          intersect(edge != played ? Range{edge, lower, upper}
                                   : Range{edge, lower == 0 ? 0 : lower + 1,
                                           upper == none ? none : upper + 1});
      }
      ranges[current] = take_intersection();
      for (const RangePremise premise : premises)
        if (premise.lemma != none && lemmas_[premise.lemma].last_user == current)
          ranges[premise.lemma] = std::vector<Range>();
    }
    return ranges.back();
  }

  void intersect(Range range) {
    if (range.edge >= index_of_.size())
      index_of_.resize(range.edge + 1, none);
    if (std::uint32_t& index = index_of_[range.edge]; index == none) {
      index = static_cast<std::uint32_t>(intersection_.size());
      intersection_.push_back(range);
    } else {
      intersection_[index].lower = std::max(intersection_[index].lower, range.lower);
      intersection_[index].upper = std::min(intersection_[index].upper, range.upper);
    }
  }

  std::vector<Range> take_intersection() {
    for (const Range range : intersection_)
      index_of_[range.edge] = none;
    std::vector<Range> taken = intersection_;
    intersection_.clear();
    return taken;
  }

  const Arena& arena_;
  ProofText& proof_;
  std::vector<RangeLemma> lemmas_;
  std::vector<RangePremise> premises_;
  std::vector<Range> intersection_;
  std::vector<std::uint32_t> index_of_; ///< Each edge's index in `intersection_`, or `none`.
};

} // namespace

void verify_ranges(const Arena& arena, bool wins, ProofText& proof) {
  RangeChecker(arena, proof).verify(wins);
}

} // namespace whowins::checker
