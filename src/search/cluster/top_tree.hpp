// The top of the search tree in a cluster, grown by best-first proof-number search. Its leaves are
// handed out as tasks, and a leaf that has cost enough work is expanded.
#pragma once

#include "search/engine.hpp"

#include <unordered_map>
#include <unordered_set>

namespace whowins::cluster {

class TopTree {
public:
  struct Leaf {
    std::vector<Key> route; ///< The keys by which `assign` reached it, from the root's to its own.
    std::vector<Key> path;  ///< The keys that `follow` needs to reach it. See `Node`.
    std::uint32_t work;
  };

  /// The tree stores its results in the engine's table, and uses what the table already holds.
  TopTree(std::unique_ptr<Cursor> root, search::Engine& engine);

  /// Takes another cursor on the same position, which may number its moves differently.
  void set_root(std::unique_ptr<Cursor> root);
  /// Returns the most promising leaf that has no pending task, if there is one. On the way it
  /// expands leaves that have cost at least `work_to_expand`.
  std::optional<Leaf> assign(std::uint32_t work_to_expand);
  /// Backs up the result of a leaf's task along its route.
  void back_up(const Leaf& leaf, ProofNumbers numbers, std::uint64_t nodes);
  Outcome outcome() const;

private:
  /// Positions with one key can number their vertices differently, and so give their children
  /// different keys. So a node is always entered by the path on which it was expanded.
  struct Node {
    std::vector<Key> path;
    std::vector<Child> children{};
  };

  void expand(Key key, std::vector<Key> path);
  void refresh(Key key);
  bool descend(Leaf& leaf, std::uint32_t work_to_expand);

  std::unique_ptr<Cursor> root_;
  Key root_key_;
  search::Engine& engine_;
  std::unordered_map<Key, Node, KeyHash> nodes_;
  std::unordered_map<Key, unsigned, KeyHash> tasks_below_;
  std::unordered_set<Key, KeyHash> visited_; ///< The nodes that the current `assign` has tried.
};

} // namespace whowins::cluster
