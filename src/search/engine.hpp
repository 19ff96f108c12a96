// The engine runs searches, and owns what they share: the transposition table, a cache and the
// limits. "The table" in docs/internals/search.md explains how it divides the memory.
#pragma once

#include "search/meter.hpp"
#include "search/portable_cursor.hpp"
#include "search/worker.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <unordered_set>

namespace whowins::search {

/// The most nodes that one search may take.
using NodeBudget = std::uint64_t;
inline constexpr NodeBudget unlimited_nodes = UINT64_MAX;

/// The points at which checkpoints and clusters take part in an engine's searches.
struct Hooks {
  /// Hands a long search to other ranks. If it returns nothing, this process does the search.
  std::function<std::optional<Outcome>(const PortableCursor& root, NodeBudget max_nodes)> delegate;
  /// Called after each search and at each pause, when no thread runs and the table is up to date.
  /// The root is null if it is not portable.
  std::function<void(const PortableCursor* root, std::uint64_t nodes)> on_pause;
  /// When a running search should next pause. `on_pause` must then set a later time.
  std::chrono::steady_clock::time_point pause_at = std::chrono::steady_clock::time_point::max();
  /// Searches add each key that they store with at least `costly_work` nodes of work.
  std::unordered_set<Key, KeyHash> costly_keys;
  std::uint64_t costly_work = UINT64_MAX;
};

/// Results that a search keeps outside the table, such as lemmas. They share the table's memory.
struct Cache {
  virtual ~Cache() = default;
  virtual std::size_t bytes() const = 0;
};

class Engine final : public Meter {
public:
  /// A search uses one thread for its first `solo_nodes`, since most end before others could start.
  explicit Engine(Limits limits = {}, std::uint64_t solo_nodes = 512)
      : Meter(std::move(limits)), solo_nodes_(solo_nodes) {}

  Outcome solve(const Cursor& root, NodeBudget max_nodes = unlimited_nodes);
  Outcome solve(const PortableCursor& root, NodeBudget max_nodes = unlimited_nodes);
  Outcome solve(Search& search, NodeBudget max_nodes = unlimited_nodes) {
    return run(search, nullptr, max_nodes);
  }
  std::uint64_t solo_nodes() const { return solo_nodes_; }
  Hooks& hooks() { return hooks_; }
  bool should_pause() { return expired() || Clock::now() >= hooks_.pause_at; }

  TranspositionTable& table();
  /// What the table holds on a position.
  std::optional<TranspositionTable::Entry> recall(Key key) const {
    return table_ ? table_->find(key) : std::nullopt;
  }
  /// Stores a result that was found elsewhere, and returns true, if it improves on the table's.
  bool remember(Key key, TranspositionTable::Entry entry);
  std::uint32_t least_work_among(std::size_t entries) const {
    return table_ ? table_->least_work_among(entries) : 1;
  }
  void count_keys(std::uint64_t keys) { keys_ += keys; }
  bool table_is_crowded() const { return table_->crowded(keys_); }
  /// Must not be called while another thread uses the table.
  void grow_table_if_crowded();

  Cache* cache() const { return cache_.get(); }
  void set_cache(std::unique_ptr<Cache> cache) { cache_ = std::move(cache); }
  /// Frees the cache, and also the table if it is larger than `kept_bytes`.
  void trim(std::size_t kept_bytes);

  /// The bytes that are reserved for stacks and other temporary data.
  std::size_t working_memory();
  /// The bytes that the cache may use, given the table's current size.
  std::size_t cache_memory();
  /// The bytes that the table and the cache leave free, less a reserve.
  std::size_t spare_memory();
  /// Whether another algorithm may use this many bytes in addition to the table and the cache.
  bool affords(std::uint64_t bytes);

private:
  Outcome run(Search& search, const PortableCursor* portable, NodeBudget max_nodes);
  std::size_t table_and_cache_memory() { return memory() - memory() / 4; }
  std::size_t bytes_in_use() const override;

  Hooks hooks_;
  std::uint64_t solo_nodes_;
  std::unique_ptr<TranspositionTable> table_;
  std::unique_ptr<Cache> cache_;
  std::atomic<std::uint64_t> keys_ = 0;
};

} // namespace whowins::search
