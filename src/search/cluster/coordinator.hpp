#pragma once

#include "search/cluster/protocol.hpp"
#include "search/cluster/top_tree.hpp"

namespace whowins::cluster {

/// Solves positions by handing the leaves of a `TopTree` to all other ranks, and passes what each
/// finds on to the rest. It knows a game only by its cursor and its codec.
class Coordinator {
public:
  /// Processor time: its own while it had something to do, and that of all tasks.
  struct Cost {
    std::uint64_t tasks = 0;
    double own_seconds = 0;
    double workers_seconds = 0;
  };

  Coordinator(Transport& transport, Codec codec)
      : transport_(transport), codec_(std::move(codec)), workers_(transport.ranks() - 1) {}

  /// From now on the engine's long searches go to the workers. Where `memory` or `threads` is 0,
  /// each takes its share of its machine.
  void serve(search::Engine& engine, std::size_t memory, unsigned threads);
  /// Ends the workers. The engine may be gone by now.
  void shut_down();
  const Cost& cost() const { return cost_; }

private:
  struct Worker {
    std::optional<TopTree::Leaf> leaf; ///< While it has a task.
    std::uint64_t tree = 0;            ///< The number of the tree of its last task.
    std::vector<KeyedEntry> new_entries;
  };

  std::optional<Outcome> solve(const search::PortableCursor& root, search::NodeBudget max_nodes,
                               search::Engine& engine);
  std::size_t jobs_out() const;
  bool set_root(const search::PortableCursor& root, search::Engine& engine);
  void assign_jobs(search::NodeBudget most, const search::Engine& engine);
  void merge_result(const Transport::Message& message, search::Engine& engine);

  Transport& transport_;
  Codec codec_;
  std::vector<Worker> workers_; ///< Ranks 1 and up.
  std::size_t memory_ = 0;
  unsigned threads_ = 0;

  std::optional<TopTree> tree_;
  std::uint64_t trees_ = 0;
  std::string root_text_;
  Cost cost_;
};

} // namespace whowins::cluster
