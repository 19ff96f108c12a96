#include "search/thread_pool.hpp"

namespace whowins::search {

ThreadPool::ThreadPool(Session& session, WorkerFactory make_worker, Effort effort)
    : session_(session), make_worker_(std::move(make_worker)), effort_(effort),
      nodes_before_(session.nodes()), stack_bytes_(session.working_memory()) {
  add_worker();
  account(*workers_.front());
}

Outcome ThreadPool::solve() {
  do {
    session_.grow_table_if_crowded();
    if (should_add_workers())
      add_workers();
    session_.run_threads(workers_.size(), round_over_,
                         [this](std::size_t index) { work_within_limits(workers_[index]); });
    if (too_deep_ && decider_ == nullptr && workers_.size() > 1)
      halve_workers();
  } while (decider_ == nullptr && !too_deep_ && spent() < effort_ && !session_.should_pause());

  for (const auto& worker : workers_)
    collect(*worker);
  if (decider_ != nullptr)
    return decider_.load()->outcome();
  if (too_deep_)
    session_.stop_for_memory();
  return workers_.front()->outcome();
}

bool ThreadPool::should_add_workers() const {
  return !has_added_workers_ && !session_.is_single_threaded() && spent() >= session_.solo_nodes();
}

void ThreadPool::add_worker() {
  workers_.push_back(make_worker_({session_.table(), session_.hooks().shared_work}));
}

void ThreadPool::add_workers() {
  has_added_workers_ = true;
  const std::size_t affordable =
      std::min(session_.thread_limit(), stack_bytes_ / workers_.front()->stack_bytes());
  if (affordable <= 1)
    return;
  virtual_loss_ = std::make_unique<VirtualLoss>();
  while (workers_.size() < affordable)
    add_worker();
  for (const auto& worker : workers_)
    worker->join(*virtual_loss_);
}

// A line of play that is too long for a worker's share of the memory may fit a larger share.
void ThreadPool::halve_workers() {
  for (const std::size_t kept = workers_.size() / 2; workers_.size() > kept; workers_.pop_back())
    collect(*workers_.back());
  too_deep_ = false;
}

void ThreadPool::collect(Worker& worker) {
  worker.unwind();
  account(worker);
  session_.hooks().costly_keys.insert(worker.costly_keys().begin(), worker.costly_keys().end());
}

// A worker that runs out of memory within a node cannot go on, so a new one takes its place.
void ThreadPool::work_within_limits(std::unique_ptr<Worker>& worker) {
  try {
    const LimitScope scope = session_.scope(stack_bytes_ / workers_.size());
    work(*worker, &worker == &workers_.front());
  } catch (const OutOfMemory&) {
    account(*worker);
    worker = make_worker_({session_.table(), session_.hooks().shared_work});
    too_deep_ = true;
  }
}

// Table growth and the effort are checked once a batch, a fixed count of nodes, which keeps one
// thread's search reproducible. The clock is read once a stride, which shrinks when nodes are slow.
void ThreadPool::work(Worker& worker, bool leads) {
  constexpr std::uint64_t batch = 128;
  std::uint64_t stride = 1;
  do {
    for (std::uint64_t left = batch; left > 0;) {
      const auto begun = Session::Clock::now();
      const std::uint64_t quota = std::min({stride, left, session_.nodes_left()});
      const bool decided = worker.run(quota);
      left -= quota;
      account(worker);
      if (decided)
        decider_ = &worker;
      else if (worker.stack_bytes() * workers_.size() > stack_bytes_)
        too_deep_ = true;
      if (decided || quota == 0 || round_over_ || too_deep_ || (leads && session_.should_pause()))
        return;
      const bool quick = Session::Clock::now() - begun < std::chrono::milliseconds(2);
      stride = std::clamp<std::uint64_t>(quick ? stride * 2 : stride / 2, 1, batch);
    }
    if (workers_.size() > 1)
      worker.synchronise();
  } while (spent() < effort_ && !should_add_workers() && !session_.table_is_crowded());
}

void ThreadPool::account(Worker& worker) {
  session_.count_nodes(worker.take_nodes());
  session_.count_keys(worker.take_new_keys());
}

} // namespace whowins::search
