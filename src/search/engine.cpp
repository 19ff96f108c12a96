#include "search/engine.hpp"

#include "search/proof_number_worker.hpp"
#include "search/thread_pool.hpp"

#include <algorithm>

namespace whowins::search {

namespace {

constexpr std::size_t min_working_memory = std::size_t{4} << 20U;

class CursorSearch final : public Search {
public:
  explicit CursorSearch(const Cursor& root) : root_(root) {}

  std::unique_ptr<Worker> make_worker(Worker::Shared shared) override {
    return std::make_unique<ProofNumberWorker>(root_, shared);
  }

private:
  const Cursor& root_;
};

} // namespace

std::size_t Engine::working_memory() {
  return std::max(memory() / 4, min_working_memory);
}

std::size_t Engine::cache_memory() {
  return std::max(table_and_cache_memory() - std::min(table_and_cache_memory(), table().bytes()),
                  working_memory() / 2);
}

std::size_t Engine::spare_memory() {
  const std::size_t taken = bytes_in_use() + working_memory() / 2;
  return std::max(memory() - std::min(memory(), taken), working_memory() / 2);
}

std::size_t Engine::bytes_in_use() const {
  return (table_ ? table_->bytes() : 0) + (cache_ ? cache_->bytes() : 0);
}

bool Engine::affords(std::uint64_t bytes) {
  return bytes <= min_working_memory || bytes + bytes_in_use() <= memory();
}

TranspositionTable& Engine::table() {
  if (!table_)
    table_ = std::make_unique<TranspositionTable>(table_and_cache_memory());
  return *table_;
}

void Engine::grow_table_if_crowded() {
  if (!table_is_crowded())
    return;
  if (cache_ && bytes_in_use() + table_->bytes() > table_and_cache_memory())
    table_->stop_growing();
  else
    table_->grow();
}

Outcome Engine::solve(const Cursor& root, NodeBudget max_nodes) {
  return run(*root.make_search(*this), nullptr, max_nodes);
}

Outcome Engine::solve(const PortableCursor& root, NodeBudget max_nodes) {
  return run(*root.make_search(*this), &root, max_nodes);
}

Outcome Engine::run(Search& search, const PortableCursor* portable, NodeBudget max_nodes) {
  begin_search();
  constexpr NodeBudget local_nodes = 2048;
  const std::uint64_t nodes_before = nodes();
  for (std::uint64_t spent = 0;;) {
    const bool delegates = hooks_.delegate && portable != nullptr;
    const bool is_short = delegates && spent == 0;
    std::optional<Outcome> outcome;
    try {
      if (delegates && !is_short)
        outcome = hooks_.delegate(*portable, max_nodes - spent);
      if (!outcome)
        outcome = ThreadPool(*this, search,
                             is_short ? std::min(max_nodes, local_nodes) : max_nodes - spent)
                      .solve();
    } catch (const OutOfMemory&) {
      stop_for_memory();
      outcome.emplace();
    }
    spent = nodes() - nodes_before;
    if (hooks_.on_pause)
      hooks_.on_pause(portable, spent);
    if (outcome->verdict != Verdict::Unknown || spent >= max_nodes ||
        stop_reason() == StopReason::Memory || expired())
      return *outcome;
  }
}

bool Engine::remember(Key key, TranspositionTable::Entry entry) {
  if (!entry.improves_on(table().find(key)))
    return false;
  keys_ += table_->store(key, entry) ? 1 : 0;
  grow_table_if_crowded();
  return true;
}

void Engine::trim(std::size_t kept_bytes) {
  cache_.reset();
  if (table_ && table_->bytes() > kept_bytes) {
    table_.reset();
    keys_ = 0;
  }
}

} // namespace whowins::search

std::unique_ptr<whowins::search::Search>
whowins::Cursor::make_search(search::Engine& /*engine*/) const {
  return std::make_unique<search::CursorSearch>(*this);
}
