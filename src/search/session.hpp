#pragma once

#include "platform/limit_scope.hpp"
#include "search/portable_cursor.hpp"
#include "search/worker.hpp"

#include <whowins/limits.hpp>

#include <chrono>
#include <cstdint>
#include <memory>
#include <unordered_set>

namespace whowins::search {

/// The most nodes that one search may take.
using Effort = std::uint64_t;
inline constexpr Effort full_effort = UINT64_MAX;

/// How the parts that outlive a process, or reach beyond it, take part in a session's searches.
struct Hooks {
  /// Searches in place of this process's threads, once a search has proved long. May decline.
  std::function<std::optional<Outcome>(const PortableCursor& root, Effort effort)> delegate;
  /// Called after each search and at each pause, when no thread runs and the table is up to date.
  /// The root is null if it is not portable, or if the results are in the attachment.
  std::function<void(const PortableCursor* root, std::uint64_t nodes)> on_pause;
  /// When a running search should next pause; `on_pause` must then move it on.
  std::chrono::steady_clock::time_point pause_at = std::chrono::steady_clock::time_point::max();
  /// Searches add each position that they have worked on, if it has cost that much in all.
  std::unordered_set<Key, KeyBits> costly_keys;
  std::uint64_t shared_work = UINT64_MAX;

  /// However short the interval, the search gets most of the time.
  void plan_pause(Deadline::Seconds interval, Deadline::Seconds cost_of_last) {
    constexpr Deadline::Seconds longest(1e9); // The clock's count overflows not far beyond.
    pause_at = std::chrono::steady_clock::now() +
               std::chrono::duration_cast<std::chrono::steady_clock::duration>(
                   std::min(std::max(interval, 4 * cost_of_last), longest));
  }
};

/// Any number of searches, which share one table and one deadline. It acquires nothing, not even
/// the machine's limits, before the first search.
class Session {
public:
  using Clock = std::chrono::steady_clock;

  /// What an engine other than the table keeps from one search to the next.
  struct Attachment {
    virtual ~Attachment() = default;
    virtual std::size_t bytes() const = 0;
    virtual std::size_t entries() const = 0;
    /// Writes the costliest of the entries that took `least_work` nodes, `most` at most.
    virtual void write(std::size_t most, std::uint32_t least_work, const LineSink& line) const = 0;
  };

  /// A search runs alone for `solo_nodes`, since most end before a thread could start.
  explicit Session(Limits limits = {}, std::uint64_t solo_nodes = 512);

  Outcome solve(const Cursor& root, Effort effort = full_effort) {
    return run(workers_for(root), nullptr, effort);
  }
  Outcome solve(const PortableCursor& root, Effort effort = full_effort) {
    return run(workers_for(root), &root, effort);
  }
  /// For a search that is not on a cursor.
  Outcome solve(const WorkerFactory& make_worker) { return run(make_worker, nullptr, full_effort); }
  /// What the table holds on a position.
  std::optional<TranspositionTable::Entry> recall(Key key) const {
    return table_ ? table_->find(key) : std::nullopt;
  }

  /// Takes in what was found elsewhere, unless the table knows better. Returns whether it was news.
  bool remember(Key key, TranspositionTable::Entry entry);
  std::uint32_t least_work_among(std::size_t entries) const {
    return table_ ? table_->least_work_among(entries) : 1;
  }
  Hooks& hooks() { return hooks_; }
  Attachment* attachment() const { return attachment_.get(); }
  void attach(std::unique_ptr<Attachment> attachment) { attachment_ = std::move(attachment); }

  // For the searches.
  TranspositionTable& table();
  void count_nodes(std::uint64_t nodes) { nodes_ += nodes; }
  void count_keys(std::uint64_t keys) { keys_ += keys; }
  bool table_is_crowded() const { return table_->crowded(keys_); }
  /// No thread may be using the table.
  void grow_table_if_crowded();
  std::uint64_t solo_nodes() const { return solo_nodes_; }
  bool is_single_threaded() const { return limits_.threads == 1; }
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t nodes_left() const {
    return limits_.nodes ? *limits_.nodes - std::min(*limits_.nodes, nodes_ - nodes_at_start_)
                         : UINT64_MAX;
  }
  /// As many as were asked for, and as the working memory pays for.
  std::size_t thread_limit();
  /// Calls `work(0)` on this thread, and `work(1)` and so on beside it, as far as the system
  /// allows. Sets `over` when one returns, waits for all, and throws what any of them threw.
  void run_threads(std::size_t count, std::atomic<bool>& over,
                   const std::function<void(std::size_t)>& work);

  /// Starts the clock again, for the next question.
  void restart();
  /// Gives back the attachment, and a table that is larger than `kept_bytes`.
  void trim(std::size_t kept_bytes);
  void set_time(std::optional<std::chrono::duration<double>> time) {
    limits_.time = time;
    restart();
  }
  /// Starts the clock again under other limits. The memory stays as it was.
  void set_limits(Limits limits);
  /// Lets a search use more threads, also one that is running if called from `on_progress`.
  void set_threads(unsigned threads) { limits_.threads = threads; }

  /// The bytes that the session may use in all, and those of them that no table takes.
  std::size_t memory();
  std::size_t working_memory();
  /// What the attachment may take, beside the table as it is now.
  std::size_t attachment_memory();
  /// What the table and the attachment leave of the memory, less a reserve.
  std::size_t spare_memory();
  /// Whether an algorithm other than the search may take this much, beside the table as it is now.
  bool affords(std::size_t bytes);

  Deadline deadline() const {
    return Deadline(limits_.stop,
                    limits_.time ? Deadline::Time(start_) + *limits_.time : Deadline::never);
  }
  /// Ends the work of this thread that does not ask `expired`, a moment after the deadline.
  LimitScope scope(std::size_t memory = SIZE_MAX) const {
    return LimitScope(deadline(), "the run was cut short", std::chrono::milliseconds(100), memory);
  }
  /// Whether time or nodes have run out, or a stop was asked for. Reports progress when that is
  /// due.
  bool expired();
  bool should_pause() { return expired() || Clock::now() >= hooks_.pause_at; }
  /// Why a search gave up although it had effort left.
  StopReason stop_reason() const { return stop_reason_; }
  void stop_for_memory() { stop_reason_ = StopReason::Memory; }
  /// Since the clock was started.
  Statistics statistics() const;

private:
  static WorkerFactory workers_for(const Cursor& root);
  Outcome run(const WorkerFactory& make_worker, const PortableCursor* portable, Effort effort);
  std::size_t lasting_memory() { return memory() - memory() / 4; }
  std::size_t bytes_in_use() const;

  Limits limits_;
  Hooks hooks_;
  std::uint64_t solo_nodes_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_progress_ = start_;
  StopReason stop_reason_ = StopReason::None;

  std::unique_ptr<TranspositionTable> table_;
  std::unique_ptr<Attachment> attachment_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::uint64_t nodes_at_start_ = 0;
  std::atomic<std::uint64_t> keys_ = 0;
  unsigned threads_used_ = 1;
};

} // namespace whowins::search
