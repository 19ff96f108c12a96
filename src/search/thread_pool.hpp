#pragma once

#include "search/engine.hpp"
#include "search/worker.hpp"

#include <atomic>

namespace whowins::search {

/// The workers of one search. They run in rounds: between two rounds no thread is running, so the
/// table can grow and more workers can be added. The first worker runs on the caller's thread.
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
  void work(Worker& worker, bool leads);
  void account(Worker& worker);

  Engine& engine_;
  Search& search_;
  NodeBudget max_nodes_;
  std::uint64_t nodes_before_;
  std::size_t stack_bytes_; ///< For all workers together.
  bool has_added_workers_ = false;

  std::unique_ptr<VirtualLoss> virtual_loss_;
  std::vector<std::unique_ptr<Worker>> workers_;

  std::atomic<bool> round_over_ = false;
  std::atomic<bool> too_deep_ = false;
  std::atomic<Worker*> decider_ = nullptr;
};

} // namespace whowins::search
