// Not part of the public interface: how the library drives a search that is compiled with the game.
#pragma once

#include <whowins/detail/bounds_view.hpp>

#include <optional>
#include <vector>

namespace whowins::detail {

/// A null-window search, which asks one question: is the root worth at least `need`?
struct Probe {
  Scale scale;
  Score need;
  bool misere;
  /// Whether it tries the moves as they are listed, and so generates none before it needs it.
  bool is_unordered = false;
};

struct ProbeResult {
  /// A lower bound on the root if it reaches the need, and otherwise an upper bound. It is empty
  /// while the root is undecided.
  std::optional<Score> score{};
  /// A move that reaches the need. Failing that, it is the move that was hardest to refute, or the
  /// one that was being searched.
  std::optional<std::uint32_t> move{};
};

/// The positions that some thread is searching, so that the others can defer them, as in ABDADA.
/// A collision or a race here changes only the order of the search, and never a verdict.
class PositionsInProgress {
public:
  bool contains(Key key) { return slot(key).load(std::memory_order_relaxed) == key.high; }
  void insert(Key key) { slot(key).store(key.high, std::memory_order_relaxed); }
  void erase(Key key) {
    if (contains(key))
      slot(key).store(0, std::memory_order_relaxed);
  }

private:
  std::atomic<std::uint64_t>& slot(Key key) {
    return slots_[static_cast<std::size_t>(key.high) % slots_.size()];
  }

  std::array<std::atomic<std::uint64_t>, 4096> slots_{};
};

/// What all threads of one probe share. These fields change only while no thread runs.
struct ProbeSharing {
  BoundsView<false> verdicts{};
  BoundsView<true> scores{};
  PositionsInProgress* in_progress = nullptr; ///< Null while there is one thread.
  /// A result that took this many nodes is worth sending to the other ranks of a cluster.
  std::uint64_t costly_nodes = UINT64_MAX;
};

/// One thread's search. Its stack is on the heap, so it can pause between any two nodes.
class AnySearch {
public:
  /// A result that took at least `costly_nodes`.
  struct CostlyResult {
    Key key;
    Score need;
    bool is_met;
    std::uint64_t nodes;
  };

  virtual ~AnySearch() = default;

  /// Searches until the root is decided, or for `quota` more nodes. Returns whether it is decided.
  virtual bool run(std::uint64_t quota) = 0;
  /// Leaves a subtree that another thread has decided.
  virtual void synchronise() = 0;
  virtual ProbeResult result() const = 0;
  virtual std::size_t stack_bytes() const = 0;

  std::uint64_t nodes = 0;
  // The library takes these two away after each call of `run`.
  std::uint64_t new_keys = 0;
  std::vector<CostlyResult> costly_results;
};

/// Throws if the deadline has passed, or if this thread may not hold that many bytes.
void check_limits(std::uint64_t bytes);
/// Throws `search::Repetition` if a key is on the path twice.
void check_repetition(std::vector<Key> path);

/// A depth-first search that runs round a cycle goes ever deeper. So it is enough to look for a
/// repeated position each time that the depth has doubled, which costs O(1) for each node.
class RepetitionWatch {
public:
  template <class Frames>
  void check(const Frames& path) {
    if (path.size() < next_depth_) [[likely]]
      return;
    next_depth_ *= 2;
    std::vector<Key> keys(path.size());
    std::ranges::transform(path, keys.begin(), &Frames::value_type::key);
    check_repetition(std::move(keys));
  }

private:
  std::size_t next_depth_ = 128;
};

} // namespace whowins::detail
