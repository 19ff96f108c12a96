// The interfaces that a search algorithm implements to run on the thread pool: a `Search` for what
// its threads share, and a `Worker` for each thread. See "Threads" in docs/internals/search.md.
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
    std::uint64_t costly_work; ///< The least work at which a stored key joins `costly_keys`.
    std::size_t thread = 0;
  };

  explicit Worker(Shared shared) : table_(shared.table), costly_work_(shared.costly_work) {}
  virtual ~Worker() = default;

  /// Searches until the root is decided, or for `quota` more nodes. Returns whether it is decided.
  virtual bool run(std::uint64_t quota) = 0;
  /// Leaves any subtree that another worker has decided, and publishes this worker's path.
  virtual void synchronise() {}
  /// Returns to the root, and saves what is known along the path for a later search.
  virtual void unwind() = 0;
  /// The result so far. Valid only at the root: after `run` has returned true, or after `unwind`.
  virtual Outcome outcome() const = 0;
  virtual std::size_t stack_bytes() const = 0;
  /// The nodes between two calls of `synchronise`.
  virtual std::uint64_t batch() const { return 128; }

  /// From now on, the worker avoids the subtrees of the others that share `virtual_loss`.
  void join(VirtualLoss& virtual_loss) { virtual_loss_ = &virtual_loss; }
  std::uint64_t take_nodes() { return nodes_ - std::exchange(nodes_taken_, nodes_); }
  std::uint64_t take_new_keys() { return std::exchange(new_keys_, 0); }
  const std::vector<Key>& costly_keys() const { return costly_keys_; }

protected:
  /// The depth down to which workers publish their paths. Threads seldom meet below it.
  static constexpr std::size_t shared_depth = 64;

  TranspositionTable& table() const { return table_; }
  /// The counters that the workers share, or null while this is the only worker.
  VirtualLoss* virtual_loss() const { return virtual_loss_; }
  std::uint64_t nodes() const { return nodes_; }
  /// Counts a node, and returns the previous count.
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
  /// Whether the threads should pause so that `maintain` can run. Only the first thread asks.
  virtual bool needs_maintenance() { return false; }
  /// Called after each round, when no thread runs.
  virtual void maintain(Workers /*workers*/) {}
  /// Called at the end with the worker whose outcome is returned, which is then at the root.
  virtual void conclude(const Worker& /*worker*/) {}
};

} // namespace whowins::search
