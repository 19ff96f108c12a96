#include "own/search/probe_search.hpp"

#include "own/search/game_cursor.hpp"
#include "search/children.hpp"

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
    for (const auto& [key, need, is_met, nodes] : std::exchange(search_->costly_results, {}))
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
    const auto [score, move] = result();
    const ProofNumbers numbers = !score                         ? ProofNumbers()
                                 : *score >= owner_.probe_.need ? ProofNumbers::won()
                                                                : ProofNumbers::lost();
    return {numbers.verdict(), move, numbers};
  }
  ProbeResult result() const { return search_->result(); }

private:
  ProbeSearch& owner_;
  std::unique_ptr<detail::AnySearch> search_;
};

// A position in Python is costly to search again, so its table grows sooner, and forgets fewer. An
// entry for a score takes twice the memory, so that table grows later.
ProbeSearch::ProbeSearch(const AnyPosition& root, detail::Probe probe, search::Engine& engine)
    : root_(root), probe_(probe), engine_(engine), tables_(BoundsTables::of(engine)),
      max_load_(root.traits().is_interpreted     ? 2
                : probe.scale == Scale::Verdicts ? 4
                                                 : 6) {}

std::unique_ptr<search::Worker> ProbeSearch::make_worker(search::Worker::Shared shared) {
  if (shared.thread > 0 && !in_progress_) {
    in_progress_ = std::make_unique<detail::PositionsInProgress>();
    shared_.in_progress = in_progress_.get();
  }
  if (!in_progress_) { // No other thread runs yet, so the shared fields may change.
    shared_.costly_nodes = shared.costly_work;
    maintain({});
  }
  return std::make_unique<Worker>(*this, shared);
}

bool ProbeSearch::needs_maintenance() {
  return probe_.scale == Scale::Verdicts ? tables_.verdicts.is_crowded(max_load_)
                                         : tables_.scores.is_crowded(max_load_);
}

void ProbeSearch::maintain(search::Workers /*workers*/) {
  if (probe_.scale == Scale::Verdicts)
    shared_.verdicts = tables_.grown<false>(engine_, max_load_).view();
  else
    shared_.scores = tables_.grown<true>(engine_, max_load_).view();
}

void ProbeSearch::conclude(const search::Worker& worker) {
  result_ = static_cast<const Worker&>(worker).result();
}

} // namespace whowins::own
