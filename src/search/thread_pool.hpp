// Runs the workers of one search in parallel on a shared table, within the engine's limits. See
// "Threads" in docs/internals/search.md.
#pragma once

#include "search/engine.hpp"
#include "search/worker.hpp"

#include <atomic>

namespace whowins::search {

/// The workers run in rounds. Between two rounds no thread is running, so the table can grow and
/// more workers can be added. The first worker runs on the caller's thread.
class ThreadPool {
public:
  ThreadPool(Engine& engine, Search& search, NodeBudget max_nodes);

  Outcome solve();

private:
  std::uint64_t spent() const { return engine_.nodes() - nodes_before_; }
  bool should_add_workers() const;
  std::unique_ptr<Worker> make_worker(std::size_t thread);
  void add_workers();
  void halve_workers();
  void collect(Worker& worker);
  void run_round();
  void work_within_limits(std::size_t thread);
  void work(Worker& worker, bool is_first_thread);
  void account(Worker& worker);

  Engine& engine_;
  Search& search_;
  NodeBudget max_nodes_;
  std::uint64_t nodes_before_;
  std::size_t stack_bytes_; ///< The limit on the stacks of all workers together.
  bool has_added_workers_ = false;

  std::unique_ptr<VirtualLoss> virtual_loss_;
  std::vector<std::unique_ptr<Worker>> workers_;

  std::atomic<bool> round_over_ = false;
  std::atomic<bool> is_out_of_memory_ = false; ///< A worker has exceeded its share of memory.
  std::atomic<Worker*> decider_ = nullptr;     ///< A worker that has decided the root.
};

} // namespace whowins::search
