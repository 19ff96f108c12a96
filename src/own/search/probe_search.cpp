#include "own/search/probe_search.hpp"

#include "own/search/game_cursor.hpp"
#include "search/children.hpp"
#include "search/repetition.hpp"

#include <whowins/detail/alpha_beta.hpp>

namespace whowins::own {

class ProbeSearch::Worker final : public search::Worker {
public:
  Worker(ProbeSearch& owner, Shared shared)
      : search::Worker(shared), owner_(owner),
        search_(owner.probe_.scale == Scale::Lengths
                    ? std::make_unique<detail::AlphaBeta<AnyPosition, true>>(
                          owner.root_, owner.probe_, owner.shared_)
                    : owner.root_.make_search(owner.probe_, owner.shared_)) {
    set_nodes(search_->nodes);
  }

  bool run(std::uint64_t quota) override {
    const bool is_decided = search_->run(quota);
    set_nodes(search_->nodes);
    const std::uint64_t keys = std::exchange(search_->new_keys, 0);
    owner_.new_keys_ += keys;
    if (owner_.probe_.scale == Scale::Verdicts)
      owner_.tables_.verdicts.count_keys(keys);
    else
      owner_.tables_.scores.count_keys(keys);
    for (const auto& [key, need, is_met, nodes] : std::exchange(search_->costly, {}))
      store(key ^ GameCursor::salt(owner_.root_, need),
            search::TranspositionTable::Entry{is_met ? ProofNumbers::won() : ProofNumbers::lost(),
                                              search::add_work(0, nodes)});
    return is_decided;
  }
  void synchronise() override { search_->synchronise(); }
  void unwind() override {}
  std::size_t stack_bytes() const override { return search_->stack_bytes(); }
  std::uint64_t batch() const override { return 512; }

  Outcome outcome() const override {
    const auto [score, move] = found();
    const ProofNumbers numbers = !score                         ? ProofNumbers()
                                 : *score >= owner_.probe_.need ? ProofNumbers::won()
                                                                : ProofNumbers::lost();
    return {numbers.verdict(), move, numbers};
  }
  detail::Found found() const { return search_->found(); }

private:
  ProbeSearch& owner_;
  std::unique_ptr<detail::AnySearch> search_;
};

// Where a position is costly to search again, few may be forgotten.
ProbeSearch::ProbeSearch(const AnyPosition& root, detail::Probe probe, search::Engine& engine)
    : root_(root), probe_(probe), engine_(engine), tables_(Tables::of(engine)),
      load_(root.traits().is_interpreted ? 2 : 4) {}

std::unique_ptr<search::Worker> ProbeSearch::make_worker(search::Worker::Shared shared) {
  if (shared.thread > 0 && !notes_)
    shared_.notes = (notes_ = std::make_unique<detail::SharedState::Notes>()).get();
  if (!notes_) {
    shared_.costly_nodes = shared.costly_work;
    maintain({});
  }
  return std::make_unique<Worker>(*this, shared);
}

bool ProbeSearch::needs_maintenance() {
  return probe_.scale == Scale::Verdicts ? tables_.verdicts.is_crowded(load_)
                                         : tables_.scores.is_crowded(load_);
}

void ProbeSearch::maintain(search::Workers /*workers*/) {
  if (probe_.scale == Scale::Verdicts)
    shared_.narrow = tables_.grown<false>(engine_, load_).view();
  else
    shared_.wide = tables_.grown<true>(engine_, load_).view();
}

void ProbeSearch::conclude(const search::Worker& worker) {
  found_ = static_cast<const Worker&>(worker).found();
}

} // namespace whowins::own

namespace whowins::detail {

void check_limits(std::uint64_t bytes) {
  LimitScope::check_deadline();
  LimitScope::check_memory(bytes);
}

// Both the list and what a search keeps of each move may have room for twice as many.
void check_listing(std::size_t moves, std::size_t move_bytes) {
  if (moves > UINT32_MAX / 2)
    throw OutOfMemory();
  check_limits(std::uint64_t{2} * moves * (move_bytes + sizeof(Child)));
}

void check_repetition(std::vector<Key> path) {
  std::ranges::sort(path, polled_less, [](Key key) { return std::pair(key.low, key.high); });
  if (std::ranges::adjacent_find(path) != path.end())
    throw search::Repetition{};
}

} // namespace whowins::detail
