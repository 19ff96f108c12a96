#include "geography/lemmas/thread_pool.hpp"

namespace whowins::geography::lemmas {

std::vector<Child> ThreadPool::solve() {
  Worker& leader = workers_.emplace_back(root_, shared_, shared_.store.guide(0));
  for (;;) {
    session_.run_threads(workers_.size(), round_over_,
                         [this](std::size_t index) { work(workers_[index]); });
    const bool is_over = decider_ != nullptr || spent_ >= effort_ || session_.expired();
    if (is_over)
      for (Worker& worker : workers_) {
        worker.unwind();
        account(worker);
      }
    maintain();
    if (is_over)
      break;
    add_workers();
  }
  const auto moves = (decider_ != nullptr ? *decider_ : leader).root_moves();
  return {moves.begin(), moves.end()};
}

// All but the clock is checked after fixed counts of nodes, so one thread's search is reproducible.
void ThreadPool::work(Worker& worker) {
  constexpr std::uint64_t batch = 64;
  const bool leads = &worker == &workers_.front();
  do {
    if (worker.run(std::min(batch, effort_ - std::min(effort_, spent_.load()))))
      decider_ = &worker;
    account(worker);
    if (worker.stack_bytes() * workers_.size() > session_.working_memory())
      throw LineTooLong();
  } while (decider_ == nullptr && !round_over_ && spent_ < std::min(effort_, round_end_) &&
           !(leads && needs_maintenance()));
}

void ThreadPool::account(Worker& worker) {
  const std::uint64_t nodes = worker.take_nodes();
  spent_ += nodes;
  session_.count_nodes(nodes);
  session_.count_keys(worker.take_new_keys());
}

bool ThreadPool::needs_maintenance() {
  return session_.should_pause() || session_.table_is_crowded() ||
         shared_.store.bytes() > session_.attachment_memory();
}

void ThreadPool::maintain() {
  session_.grow_table_if_crowded();
  shared_.store.recycle();
  if (shared_.store.bytes() > session_.attachment_memory()) {
    for (Worker& worker : workers_)
      worker.copy_premises();
    shared_.store.forget_cheapest();
  }
  if (session_.hooks().on_pause)
    session_.hooks().on_pause(nullptr, spent_);
}

void ThreadPool::add_workers() {
  // A longer round would leave more replaced leaves waiting, and a shorter one start more threads.
  constexpr std::uint64_t round_nodes_per_worker = 1U << 14U;
  while (workers_.size() < session_.thread_limit())
    workers_.emplace_back(root_, shared_, shared_.store.guide(workers_.size()));
  if (workers_.size() > 1)
    for (Worker& worker : workers_)
      worker.join();
  round_end_ = spent_ + round_nodes_per_worker * workers_.size();
}

} // namespace whowins::geography::lemmas
