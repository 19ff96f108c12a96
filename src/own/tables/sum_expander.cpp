#include "own/tables/sum_expander.hpp"

#include <whowins/detail/plain_values.hpp>

namespace whowins::own {

using detail::MoveStack;

SumExpander::SumExpander(std::unique_ptr<Expander> parts)
    : Expander(false), parts_(std::move(parts)) {
  parts_->check_limits = [this] { check_limits(); };
  starts_.push_back(0);
}

Expander::Index SumExpander::add_part(Index part) {
  if (const Index known = find_part(part); known != none)
    return known;
  const std::size_t first = options_.children.size();
  parts_->expand(part, options_);
  poll(steps_per_call);
  const std::size_t end = options_.children.size();
  known_.extend_to(parts_->size());
  known_[part] = {add_sum({&part, first < end ? 1U : 0U}), first, end};
  return known_[part].alone;
}

Expander::Index SumExpander::find(const AnyPosition& position) const {
  std::vector<AnyPosition::Pointer> parts;
  position.split(parts);
  std::vector<Index> live;
  for (const AnyPosition::Pointer& each : parts) {
    const Index part = parts_->find(*each);
    if (find_part(part) == none)
      return none;
    if (has_move(part))
      live.push_back(part);
  }
  std::ranges::sort(live);
  return find_sum(live);
}

// A start of a table is one part.
Expander::Index SumExpander::add(const AnyPosition& position) {
  return add_part(parts_->add(position));
}

Verdict SumExpander::expand(Index index, MoveStack& moves) {
  const std::vector<Index> sum(parts_of(index).begin(), parts_of(index).end());
  std::vector<Index> after;
  for (std::size_t moved = 0; moved < sum.size(); ++moved) {
    if (moved > 0 && sum[moved] == sum[moved - 1])
      continue;
    for (std::size_t place = known_[sum[moved]].first; place < known_[sum[moved]].end; ++place) {
      after = sum;
      after.erase(after.begin() + static_cast<std::ptrdiff_t>(moved));
      for (Index part = 0; (part = options_.children[place]) != MoveStack::end_of_move; ++place)
        if (add_part(part); has_move(part))
          after.insert(std::ranges::upper_bound(after, part), part);
      poll(32 + sizeof(Index) * after.size());
      moves.children.push_back(add_sum(after));
    }
  }
  return Verdict::Unknown;
}

std::size_t SumExpander::bytes() const {
  return parts_->bytes() + known_.bytes() + options_.children.bytes() + index_.bytes() +
         members_.bytes() + starts_.bytes();
}

std::span<const Expander::Index> SumExpander::option(Index part, std::uint32_t move) const {
  const std::span entries = options_.children.from(known_[part].first);
  auto first = entries.begin();
  for (; move > 0; --move)
    first = std::find(first, entries.end(), MoveStack::end_of_move) + 1;
  return {first, std::find(first, entries.end(), MoveStack::end_of_move)};
}

std::span<const Expander::Index> SumExpander::parts_of(Index sum) const {
  return members_.from(starts_[sum]).first(starts_[sum + 1] - starts_[sum]);
}

Expander::Index SumExpander::find_sum(std::span<const Index> sorted) const {
  return index_.find(detail::quick_hash(sorted),
                     [&](Index sum) { return std::ranges::equal(parts_of(sum), sorted); });
}

Expander::Index SumExpander::add_sum(std::span<const Index> sorted) {
  if (const Index known = find_sum(sorted); known != none)
    return known;
  index_.add(detail::quick_hash(sorted), static_cast<Index>(size()));
  for (const Index part : sorted)
    members_.push_back(part);
  starts_.push_back(members_.size());
  return next_index();
}

} // namespace whowins::own
