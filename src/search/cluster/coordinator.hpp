// Rank 0 of a two-level distributed proof-number search: it grows the top of the tree, and the
// other ranks search the leaves. See "Clusters" in docs/internals/search.md.
#pragma once

#include "search/cluster/protocol.hpp"
#include "search/cluster/top_tree.hpp"

namespace whowins::cluster {

/// Solves positions by sending the leaves of a `TopTree` to the other ranks as tasks, and passes
/// what each rank finds on to the rest. It knows a game only by its cursor and its codec.
class Coordinator {
public:
  /// The number of finished tasks, and the processor time of the coordinator (not counting its
  /// waits) and of all tasks.
  struct Cost {
    std::uint64_t tasks = 0;
    double own_seconds = 0;
    double workers_seconds = 0;
  };

  Coordinator(Transport& transport, Codec codec)
      : transport_(transport), codec_(std::move(codec)), workers_(transport.ranks() - 1) {}

  /// From now on the engine's long searches go to the workers. If `memory` or `threads` is 0, each
  /// worker uses its share of its machine.
  void serve(search::Engine& engine, std::size_t memory, unsigned threads);
  /// Stops the workers. It is safe to call after the engine has been destroyed.
  void shut_down();
  const Cost& cost() const { return cost_; }

private:
  struct RankState {
    std::optional<TopTree::Leaf> leaf;   ///< Set while the rank has a task.
    std::uint64_t tree = 0;              ///< The number of the tree of its last task.
    std::vector<KeyedEntry> new_entries; ///< Other ranks' results, to send with its next task.
  };

  std::optional<Outcome> solve(const search::PortableCursor& root, search::NodeBudget max_nodes,
                               search::Engine& engine);
  std::size_t pending_tasks() const;
  bool set_root(const search::PortableCursor& root, search::Engine& engine);
  void assign_tasks(search::NodeBudget nodes_left, const search::Engine& engine);
  void merge_result(const Transport::Message& message, search::Engine& engine);

  Transport& transport_;
  Codec codec_;
  std::vector<RankState> workers_; ///< Ranks 1 and up.
  std::size_t memory_ = 0;
  unsigned threads_ = 0;

  std::optional<TopTree> tree_;
  std::uint64_t tree_number_ = 0; ///< Rises with each new root, to recognise stale results.
  std::string root_text_;
  Cost cost_;
};

} // namespace whowins::cluster
