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

/// How the parts that outlive a process, or reach beyond it, take part in an engine's searches.
struct Hooks {
  /// Searches in place of this process's threads, once a search has proved long. May decline.
  std::function<std::optional<Outcome>(const PortableCursor& root, NodeBudget max_nodes)> delegate;
  /// Called after each search and at each pause, when no thread runs and the table is up to date.
  /// The root is null if it is not portable.
  std::function<void(const PortableCursor* root, std::uint64_t nodes)> on_pause;
  /// When a running search should next pause; `on_pause` must then move it on.
  std::chrono::steady_clock::time_point pause_at = std::chrono::steady_clock::time_point::max();
  /// Searches add each position that they have worked on, if it has cost that much in all.
  std::unordered_set<Key, KeyBits> costly_keys;
  std::uint64_t shared_work = UINT64_MAX;
};

/// What a search keeps beside the table, within the same memory.
struct Cache {
  virtual ~Cache() = default;
  virtual std::size_t bytes() const = 0;
};

/// Any number of searches, which share one table and one set of limits.
class Engine final : public Meter {
public:
  /// A search runs alone for `solo_nodes`, since most end before a thread could start.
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
  /// Takes in what was found elsewhere, unless the table knows better. Returns whether it was news.
  bool remember(Key key, TranspositionTable::Entry entry);
  std::uint32_t least_work_among(std::size_t entries) const {
    return table_ ? table_->least_work_among(entries) : 1;
  }
  void count_keys(std::uint64_t keys) { keys_ += keys; }
  bool table_is_crowded() const { return table_->crowded(keys_); }
  /// No thread may be using the table.
  void grow_table_if_crowded();

  Cache* cache() const { return cache_.get(); }
  void set_cache(std::unique_ptr<Cache> cache) { cache_ = std::move(cache); }
  /// Gives back the cache, and a table that is larger than `kept_bytes`.
  void trim(std::size_t kept_bytes);

  /// The bytes that no table takes.
  std::size_t working_memory();
  /// What the cache may take, beside the table as it is now.
  std::size_t cache_memory();
  /// What the table and the cache leave of the memory, less a reserve.
  std::size_t spare_memory();
  /// Whether an algorithm other than the search may take this much, beside the table as it is now.
  bool affords(std::uint64_t bytes);

private:
  Outcome run(Search& search, const PortableCursor* portable, NodeBudget max_nodes);
  std::size_t lasting_memory() { return memory() - memory() / 4; }
  std::size_t bytes_in_use() const override;

  Hooks hooks_;
  std::uint64_t solo_nodes_;
  std::unique_ptr<TranspositionTable> table_;
  std::unique_ptr<Cache> cache_;
  std::atomic<std::uint64_t> keys_ = 0;
};

} // namespace whowins::search
