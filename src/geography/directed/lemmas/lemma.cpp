#include "geography/directed/lemmas/lemma.hpp"

#include <array>
#include <cassert>

namespace whowins::geography::lemmas {
namespace {

std::uint32_t plus_one(std::uint32_t end) {
  if (end + 1 == unbounded)
    throw LineTooLong();
  return std::min(end + 1, unbounded);
}

constexpr auto reciprocals = [] {
  std::array<float, unbounded + 1> table{};
  for (std::size_t slack = 0; slack < table.size(); ++slack)
    table[slack] = 1.0F / static_cast<float>(slack + 1);
  return table;
}();

} // namespace

float Lemma::tightness(Counts counts) const {
  float sum = 0;
  for (const CountRange range : ranges) {
    assert(range.contains(counts));
    sum += (range.least > 0 ? reciprocals[counts[range.arc] - range.least] : 0) +
           (range.most < unbounded ? reciprocals[range.most - counts[range.arc]] : 0);
  }
  return sum;
}

void LemmaDeriver::restart(bool won) {
  for (const CountRange range : ranges_)
    index_of_[range.arc] = absent;
  ranges_.clear();
  facts_ = {won};
}

void LemmaDeriver::narrow(CountRange range) {
  if (std::uint16_t& index = index_of_[range.arc]; index == absent) {
    index = static_cast<std::uint16_t>(ranges_.size());
    ranges_.push_back(range);
  } else {
    CountRange& own = ranges_[index];
    own = CountRange::of(range.arc, std::max<unsigned>(own.least, range.least),
                         std::min<unsigned>(own.most, range.most));
    assert(own.least <= own.most && "all premises hold at one position");
  }
}

Lemma LemmaDeriver::won_by(ArcId arc, const Lemma& lost) {
  assert(!lost.facts.won);
  restart(true);
  facts_.generation = lost.facts.generation;
  ranges_.assign(lost.ranges.begin(), lost.ranges.end());
  const auto own =
      std::ranges::find(ranges_, arc, [](CountRange range) { return ArcId{range.arc}; });
  if (own == ranges_.end())
    ranges_.push_back(CountRange::of(arc, 1, unbounded));
  else
    *own = CountRange::of(arc, plus_one(own->least), plus_one(own->most));
  return result();
}

void LemmaDeriver::refuted_by(ArcId arc, const Lemma& won) {
  assert(won.facts.won && !facts_.won);
  facts_.generation = std::min(facts_.generation, won.facts.generation);
  for (const CountRange range : won.ranges)
    narrow(range.arc != arc ? range
                            : CountRange::of(arc, range.least == 0 ? 0 : plus_one(range.least),
                                             plus_one(range.most)));
}

} // namespace whowins::geography::lemmas
