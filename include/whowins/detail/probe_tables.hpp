// Not part of the public interface: the two transposition tables that one thread of a probe uses.
// The shared one is large, so most reads of it miss the cache. Small subtrees therefore go to a
// local one, which fits this thread's cache.
#pragma once

#include <whowins/detail/any_search.hpp>

namespace whowins::detail {

template <bool IsWide>
class ProbeTables {
public:
  /// Searching a smaller subtree again is quicker than a cache miss in the shared table.
  static constexpr std::uint64_t work_for_shared_table = 28;

  const BoundsView<IsWide>& get(bool is_local) const { return is_local ? local_ : shared_; }
  const BoundsView<IsWide>& shared() const { return shared_; }

  /// Must be called before each run of the search, since the shared table may have grown.
  void refresh(const ProbeSharing& sharing) {
    if constexpr (IsWide)
      shared_ = sharing.scores;
    else
      shared_ = sharing.verdicts;
  }

  /// Clearing a local table takes as long as some thousands of nodes, so a short probe has none.
  void make_local_if_due(std::uint64_t nodes) {
    constexpr std::size_t buckets = IsWide ? 4096 : 8192;
    constexpr std::size_t line_words = 8; // The buckets are aligned to cache lines.
    if (local_.size > 0 || nodes < buckets || shared_.size <= 4 * buckets)
      return;
    local_words_ =
        std::vector<std::atomic<std::uint64_t>>(buckets * shared_.bucket_words + line_words);
    const auto misalignment =
        reinterpret_cast<std::uintptr_t>(local_words_.data()) / 8 % line_words;
    local_ = {local_words_.data() + line_words - misalignment, buckets};
  }

  /// The local table pays only below about three children a node. With more, their prefetches from
  /// the shared table overlap, and cost little.
  bool is_local_useful(std::uint64_t work, std::uint64_t nodes) const {
    return local_.size > 0 && work < 3 * nodes;
  }

  /// Stores a result that took that much work. Returns whether the shared table should count it as
  /// a new key, which it does not for a result that is too small to be worth growing for.
  bool store(Key key, Bounds bounds, std::uint64_t work, bool is_local,
             bool is_local_useful) const {
    if (is_local)
      local_.store(key, {bounds, 1});
    // `is_local` went by the mean work at this depth, so a result far above that is shared too.
    const bool is_small = is_local_useful && work < 4 * work_for_shared_table;
    return !(is_local && is_small) && shared_.store(key, {bounds, log_of_work(work)}) && !is_small;
  }

private:
  BoundsView<IsWide> shared_{};
  BoundsView<IsWide> local_{};
  std::vector<std::atomic<std::uint64_t>> local_words_;
};

} // namespace whowins::detail
