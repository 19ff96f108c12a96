#pragma once

#include "search/table.hpp"

#include <functional>
#include <unordered_set>

namespace whowins::checkpoint {

/// The table cannot turn a key back into a position. A walk finds the positions that it knows, by
/// moving from a root through those that cost at least `least_work`. It meets each one once.
class Walk {
public:
  /// Called with the cursor on the parent. A child of the root has depth 1.
  using Visit = std::function<void(std::uint32_t depth, const Child& child)>;

  using Recall = std::function<std::optional<search::Table::Entry>(Key)>;

  Walk(Recall recall, std::uint32_t least_work)
      : recall_(std::move(recall)), least_work_(least_work) {}

  bool has_met(Key key) const { return met_.contains(key); }
  /// Visits in depth-first order, and brings the cursor back.
  void run(Cursor& cursor, const Visit& visit);

private:
  Recall recall_;
  std::uint32_t least_work_;
  std::unordered_set<Key, KeyBits> met_;
};

} // namespace whowins::checkpoint
