#pragma once

#include "own/position.hpp"
#include "search/engine.hpp"

#include <whowins/detail/bounds_view.hpp>

namespace whowins::own {

using detail::StoredBounds;

/// The memory behind a view such as `BoundsView`. It starts at a few pages, and grows as keys come.
template <class TableView>
class GrowingTable {
public:
  using View = TableView;
  using Stored = typename View::Stored;
  static constexpr std::size_t bucket_bytes = View::bucket_words * sizeof(std::uint64_t);

  std::size_t bytes() const { return view_.size * bucket_bytes; }
  /// Valid from one call of `grow` that returns to the next call.
  View view() const { return view_; }

  void count_keys(std::uint64_t keys) { keys_.fetch_add(keys, std::memory_order_relaxed); }
  /// Whether it should grow, because more than `max_load` eighths of its entries are taken.
  bool is_crowded(unsigned max_load) const {
    return unmoved_ > 0 || view_.size == 0 || (2 * keys_ > view_.size * max_load && !is_final_);
  }

  /// Grows to at most `most_bytes`. No other thread may use the table meanwhile. If the deadline
  /// interrupts this, the next call finishes it.
  void grow(std::size_t most_bytes) {
    if (unmoved_ == 0) {
      // A small table grows fourfold, since its memory costs less than moving its entries often.
      const std::size_t wanted = view_.size * (bytes() < std::size_t{2} << 20U ? 4 : 2);
      const std::size_t steps = std::min(wanted, most_bytes / bucket_bytes) / View::size_step;
      const std::size_t size = std::max<std::size_t>(steps, 1) * View::size_step;
      is_final_ = size <= view_.size || !pages_.grow_to(size * bucket_bytes);
      if (is_final_ && view_.size == 0)
        throw std::bad_alloc();
      if (is_final_)
        return;
      unmoved_ = old_size_ = view_.size;
      view_ = {static_cast<typename View::Word*>(pages_.data()), size};
    }
    move_entries();
  }

  void remember(Key key, Stored stored) { count_keys(view_.store(key, stored) ? 1 : 0); }

  /// Calls `visit` with the key and the content of about the `most` costliest entries, or fewer.
  template <class Visit>
  void for_costliest(std::size_t most, Visit visit) const {
    std::array<std::uint64_t, 16> by_work{};
    const std::size_t sampled = std::min<std::size_t>(view_.size, 1U << 16U);
    for_each(sampled, [&](Key, Stored stored) { ++by_work[stored.work]; });
    unsigned least = 15;
    for (std::uint64_t above = by_work[least]; least > 1; --least)
      if (above += by_work[least - 1]; above * view_.size > std::uint64_t{most} * sampled)
        break;
    std::size_t count = 0;
    for_each(view_.size, [&](Key key, Stored stored) {
      if (stored.work >= least && count++ < most)
        visit(key, stored);
    });
  }

private:
  template <class Visit>
  void for_each(std::size_t buckets, Visit visit) const {
    for (std::size_t bucket = 0; bucket < buckets; ++bucket)
      View{view_.words, bucket < unmoved_ ? old_size_ : view_.size}.for_each_in(bucket, false,
                                                                                visit);
  }

  // An entry's new bucket is never below its old one, so from the top down none is moved twice.
  void move_entries() {
    for (const View old{view_.words, old_size_}; unmoved_ > 0;) {
      poll_deadline(4);
      old.for_each_in(--unmoved_, true,
                      [this](Key key, Stored stored) { view_.store(key, stored); });
    }
  }

  platform::Pages pages_;
  View view_;
  std::size_t old_size_ = 0;
  std::size_t unmoved_ = 0; ///< The first buckets, which are still where they were before it grew.
  std::atomic<std::uint64_t> keys_ = 0;
  bool is_final_ = false;
};

template <bool IsWide>
using BoundsTable = GrowingTable<detail::BoundsView<IsWide>>;

/// What an engine keeps for a game of one's own, beside its table of Grundy values.
struct BoundsTables final : search::Cache {
  BoundsTable<false> verdicts;
  BoundsTable<true> scores; ///< Of points if the game has gains, and else of lengths.
  std::unique_ptr<search::Cache> partisan; ///< Null until `PartisanCache::of` is called.

  static BoundsTables& of(search::Engine& engine) {
    if (engine.cache() == nullptr)
      engine.set_cache(std::make_unique<BoundsTables>());
    return static_cast<BoundsTables&>(*engine.cache());
  }

  std::size_t bytes() const override {
    return verdicts.bytes() + scores.bytes() + (partisan ? partisan->bytes() : 0);
  }

  /// Grows a table until it is not crowded, or all of them have that many eighths of the memory.
  template <class Table>
  Table& grow(Table& table, search::Engine& engine, std::size_t eighths, unsigned max_load) const {
    const auto room = [&] {
      const std::size_t share = engine.memory() / 8 * eighths;
      return share - std::min(share, bytes() - table.bytes() + engine.table().bytes());
    };
    // The first size is fixed, which spares a short solve a system call.
    while (table.is_crowded(max_load))
      table.grow(table.bytes() == 0 ? 0 : room());
    return table;
  }

  /// The share of verdicts is smaller, to leave room for a later question about the length.
  template <bool IsWide>
  BoundsTable<IsWide>& grown(search::Engine& engine, unsigned max_load = 4) {
    return grow(get<IsWide>(), engine, IsWide ? 6 : 5, max_load);
  }

  template <bool IsWide>
  BoundsTable<IsWide>& get() {
    if constexpr (IsWide)
      return scores;
    else
      return verdicts;
  }
};

} // namespace whowins::own
