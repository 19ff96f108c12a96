#include "search/thread_pool.hpp"

#include "search/child_cache.hpp"

#include <system_error>
#include <thread>

namespace whowins::search {

ThreadPool::ThreadPool(Engine& engine, Search& search, NodeBudget max_nodes)
    : engine_(engine), search_(search), max_nodes_(max_nodes), nodes_before_(engine.nodes()),
      stack_bytes_(engine.working_memory()) {
  workers_.push_back(make_worker(0));
  account(*workers_.front());
}

Outcome ThreadPool::solve() {
  do {
    engine_.grow_table_if_crowded();
    if (should_add_workers())
      add_workers();
    run_round();
    search_.maintain(workers_);
    if (is_out_of_memory_ && decider_ == nullptr && workers_.size() > 1)
      halve_workers();
  } while (decider_ == nullptr && !is_out_of_memory_ && spent() < max_nodes_ &&
           !engine_.should_pause());

  for (const auto& worker : workers_)
    collect(*worker);
  if (is_out_of_memory_ && decider_ == nullptr)
    engine_.stop_for_memory();
  const Worker& reporter = decider_ != nullptr ? *decider_ : *workers_.front();
  search_.conclude(reporter);
  return reporter.outcome();
}

/// The round ends as soon as any thread returns. Rethrows an exception from any of the threads.
void ThreadPool::run_round() {
  std::vector<std::exception_ptr> failures(workers_.size());
  const auto run_thread = [&](std::size_t thread) {
    try {
      work_within_limits(thread);
    } catch (...) {
      failures[thread] = std::current_exception();
    }
    round_over_ = true;
  };
  round_over_ = false;
  std::vector<std::thread> helpers;
  helpers.reserve(workers_.size() - 1);
  try {
    while (helpers.size() + 1 < workers_.size())
      helpers.emplace_back(run_thread, helpers.size() + 1);
  } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): one worker can finish alone.
  }
  engine_.count_threads(static_cast<unsigned>(helpers.size() + 1));
  run_thread(0);
  for (std::thread& helper : helpers)
    helper.join();
  for (const std::exception_ptr& failure : failures)
    if (failure)
      std::rethrow_exception(failure);
}

bool ThreadPool::should_add_workers() const {
  return !has_added_workers_ && engine_.limits().threads != 1 && spent() >= engine_.solo_nodes();
}

std::unique_ptr<Worker> ThreadPool::make_worker(std::size_t thread) {
  auto worker = search_.make_worker({engine_.table(), engine_.hooks().costly_work, thread});
  if (virtual_loss_)
    worker->join(*virtual_loss_);
  return worker;
}

void ThreadPool::add_workers() {
  has_added_workers_ = true;
  // A worker is taken to need as much as the first one does, and at least a child cache.
  const std::size_t affordable = std::min<std::size_t>(
      engine_.threads(),
      stack_bytes_ / std::max(ChildCache::bytes, workers_.front()->stack_bytes()));
  if (affordable <= 1)
    return;
  virtual_loss_ = std::make_unique<VirtualLoss>();
  workers_.front()->join(*virtual_loss_);
  while (workers_.size() < affordable)
    workers_.push_back(make_worker(workers_.size()));
}

// A line of play that is too long for a worker's share of the memory may fit a larger share.
void ThreadPool::halve_workers() {
  for (const std::size_t kept = workers_.size() / 2; workers_.size() > kept; workers_.pop_back())
    collect(*workers_.back());
  is_out_of_memory_ = false;
}

void ThreadPool::collect(Worker& worker) {
  worker.unwind();
  account(worker);
  engine_.hooks().costly_keys.insert(worker.costly_keys().begin(), worker.costly_keys().end());
}

// A worker that runs out of memory within a node cannot go on, so a new one takes its place.
void ThreadPool::work_within_limits(std::size_t thread) {
  std::unique_ptr<Worker>& worker = workers_[thread];
  try {
    const LimitScope scope = engine_.scope(stack_bytes_ / workers_.size());
    work(*worker, thread == 0);
  } catch (const OutOfMemory&) {
    account(*worker);
    worker = make_worker(thread);
    is_out_of_memory_ = true;
  }
}

// Table growth and maintenance are checked after each batch, which is a fixed number of nodes, so a
// search on one thread is reproducible. The clock is read after each stride, which shrinks when
// nodes are slow.
void ThreadPool::work(Worker& worker, bool is_first_thread) {
  const std::uint64_t batch = worker.batch();
  std::uint64_t stride = 1;
  do {
    for (std::uint64_t left = batch; left > 0;) {
      const auto begun = Engine::Clock::now();
      const std::uint64_t quota = std::min(
          {stride, left, engine_.nodes_left(), max_nodes_ - std::min(max_nodes_, spent())});
      const bool decided = worker.run(quota);
      left -= quota;
      account(worker);
      if (decided)
        decider_ = &worker;
      else if (worker.stack_bytes() * workers_.size() > stack_bytes_)
        is_out_of_memory_ = true;
      if (decided || quota == 0 || round_over_ || is_out_of_memory_ ||
          (is_first_thread && engine_.should_pause()))
        return;
      const bool quick = Engine::Clock::now() - begun < std::chrono::milliseconds(2);
      stride = std::clamp<std::uint64_t>(quick ? stride * 2 : stride / 2, 1, batch);
    }
    if (workers_.size() > 1)
      worker.synchronise();
  } while (!should_add_workers() && !engine_.table_is_crowded() &&
           !(is_first_thread && search_.needs_maintenance()));
}

void ThreadPool::account(Worker& worker) {
  engine_.count_nodes(worker.take_nodes());
  engine_.count_keys(worker.take_new_keys());
}

} // namespace whowins::search
