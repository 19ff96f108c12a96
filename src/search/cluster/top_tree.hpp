#pragma once

#include "search/engine.hpp"

#include <unordered_map>
#include <unordered_set>

namespace whowins::cluster {

/// The top of the proof tree, grown best first. Its leaves are handed out as tasks; one that has
/// cost enough is expanded, and its children become leaves.
class TopTree {
public:
  struct Leaf {
    std::vector<Key> route; ///< How it was reached this time: the root first, and itself last.
    std::vector<Key> path;  ///< The way for `follow`.
    std::uint32_t work;
  };

  /// Keeps the engine's table up to date, and takes in what that knows.
  TopTree(std::unique_ptr<Cursor> root, search::Engine& engine);

  /// Takes another cursor on the same position, which may number its moves differently.
  void set_root(std::unique_ptr<Cursor> root);
  /// The most promising leaf that is not out already, if there is one.
  std::optional<Leaf> assign(std::uint32_t work_to_expand);
  void complete(const Leaf& leaf, ProofNumbers numbers, std::uint64_t nodes);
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
  std::unordered_map<Key, Node, KeyBits> nodes_;
  std::unordered_map<Key, unsigned, KeyBits> jobs_below_;
  std::unordered_set<Key, KeyBits> visited_; ///< By this `assign`, which found no free leaf there.
};

} // namespace whowins::cluster
