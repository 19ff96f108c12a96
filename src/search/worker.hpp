#pragma once

#include "search/transposition_table.hpp"
#include "search/virtual_loss.hpp"

#include <memory>
#include <span>
#include <utility>

namespace whowins::search {

/// One thread's search. Its stack is on the heap, so a game may be of any depth, and the search can
/// pause between any two nodes. It ends even if the table forgets everything.
class alignas(64) Worker {
public:
  /// What a search gives each of its workers.
  struct Shared {
    TranspositionTable& table;
    std::uint64_t costly_work; ///< A worker lists each position that it leaves with this much.
    std::size_t thread = 0;
  };

  explicit Worker(Shared shared) : table_(shared.table), costly_work_(shared.costly_work) {}
  virtual ~Worker() = default;

  /// Searches until the root is decided, or for `quota` more nodes. Returns whether it is decided.
  virtual bool run(std::uint64_t quota) = 0;
  /// Leaves a subtree that another worker has decided, and tells the others where it is.
  virtual void synchronise() {}
  /// Returns to the root, and saves what is known along the path for a later search.
  virtual void unwind() = 0;
  /// Valid at the root: after `run` has returned true, or after `unwind`.
  virtual Outcome outcome() const = 0;
  virtual std::size_t stack_bytes() const = 0;
  /// The nodes between two calls of `synchronise`.
  virtual std::uint64_t batch() const { return 128; }

  /// From now on, keeps clear of the other workers that report to `virtual_loss`.
  void join(VirtualLoss& virtual_loss) { virtual_loss_ = &virtual_loss; }
  std::uint64_t take_nodes() { return nodes_ - std::exchange(nodes_taken_, nodes_); }
  std::uint64_t take_new_keys() { return std::exchange(new_keys_, 0); }
  const std::vector<Key>& costly_keys() const { return costly_keys_; }

protected:
  /// Threads meet near the root. Deeper frames are too many to keep track of.
  static constexpr std::size_t shared_depth = 64;

  TranspositionTable& table() const { return table_; }
  /// Null while the worker is alone.
  VirtualLoss* virtual_loss() const { return virtual_loss_; }
  std::uint64_t nodes() const { return nodes_; }
  /// Returns the count before this one.
  std::uint64_t count_node() { return nodes_++; }
  void set_nodes(std::uint64_t nodes) { nodes_ = nodes; }

  template <class Entry>
  void store(Key key, Entry entry) {
    new_keys_ += table_.store(key, entry) ? 1 : 0;
    if (entry.work >= costly_work_)
      costly_keys_.push_back(key);
  }

private:
  TranspositionTable& table_;
  VirtualLoss* virtual_loss_ = nullptr;
  std::uint64_t costly_work_;
  std::vector<Key> costly_keys_;
  std::uint64_t nodes_ = 0;
  std::uint64_t nodes_taken_ = 0;
  std::uint64_t new_keys_ = 0;
};

using Workers = std::span<const std::unique_ptr<Worker>>;

/// One kind of search from one root, as the thread pool sees it.
class Search {
public:
  virtual ~Search() = default;

  virtual std::unique_ptr<Worker> make_worker(Worker::Shared shared) = 0;
  /// Whether the threads should rest for `maintain`. Only the first thread asks.
  virtual bool needs_maintenance() { return false; }
  /// Called after each round, when no thread runs.
  virtual void maintain(Workers /*workers*/) {}
  /// Sees the worker whose outcome is returned, at the root.
  virtual void conclude(const Worker& /*worker*/) {}
};

} // namespace whowins::search
