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
  for (const Bound bound : bounds) {
    assert(bound.admits(counts));
    sum += (bound.least > 0 ? reciprocals[counts[bound.arc] - bound.least] : 0) +
           (bound.most < unbounded ? reciprocals[bound.most - counts[bound.arc]] : 0);
  }
  return sum;
}

void Rule::restart(bool won) {
  for (const Bound bound : bounds_)
    place_[bound.arc] = absent;
  bounds_.clear();
  facts_ = {won};
}

void Rule::narrow(Bound bound) {
  if (std::uint16_t& place = place_[bound.arc]; place == absent) {
    place = static_cast<std::uint16_t>(bounds_.size());
    bounds_.push_back(bound);
  } else {
    Bound& own = bounds_[place];
    own = Bound::of(bound.arc, std::max<unsigned>(own.least, bound.least),
                    std::min<unsigned>(own.most, bound.most));
    assert(own.least <= own.most && "all premises hold at one position");
  }
}

Lemma Rule::won_by(ArcId arc, const Lemma& lost) {
  assert(!lost.facts.won);
  restart(true);
  facts_.generation = lost.facts.generation;
  bounds_.assign(lost.bounds.begin(), lost.bounds.end());
  const auto own = std::ranges::find(bounds_, arc, [](Bound bound) { return ArcId{bound.arc}; });
  if (own == bounds_.end())
    bounds_.push_back(Bound::of(arc, 1, unbounded));
  else
    *own = Bound::of(arc, plus_one(own->least), plus_one(own->most));
  return result();
}

void Rule::refuted_by(ArcId arc, const Lemma& won) {
  assert(won.facts.won && !facts_.won);
  facts_.generation = std::min(facts_.generation, won.facts.generation);
  for (const Bound bound : won.bounds)
    narrow(bound.arc != arc ? bound
                            : Bound::of(arc, bound.least == 0 ? 0 : plus_one(bound.least),
                                        plus_one(bound.most)));
}

} // namespace whowins::geography::lemmas
