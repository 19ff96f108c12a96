#pragma once

#include "own/forms/calculator.hpp"
#include "own/partisan/sum_view.hpp"
#include "own/search/bounds_table.hpp"

namespace whowins::own {

/// What an engine keeps for a partisan game.
class PartisanCache final : public search::Cache {
public:
  explicit PartisanCache(search::Engine& engine)
      : forms(engine.working_memory() / 4 * 3), engine_(engine) {}

  static PartisanCache& of(search::Engine& engine) {
    std::unique_ptr<search::Cache>& cache = BoundsTables::of(engine).partisan;
    if (!cache)
      cache = std::make_unique<PartisanCache>(engine);
    return static_cast<PartisanCache&>(*cache);
  }

  std::size_t bytes() const override { return table.bytes() + forms.bytes(); }

  bool is_crowded() const { return table.is_crowded(max_load); }
  /// The table stops at half of the memory, since the forms and their memos may take a quarter.
  void grow() { BoundsTables::of(engine_).grow(table, engine_, 4, max_load); }

  /// A thread keeps its calculator from one search to the next. Asking for a new one is safe only
  /// while no other thread runs.
  Calculator& calculator(std::size_t thread) {
    while (thread >= calculators_.size()) {
      calculators_.emplace_back(forms, 0);
      for (Calculator& each : calculators_)
        each.set_most_bytes(engine_.working_memory() / 4 / calculators_.size());
    }
    return calculators_[thread];
  }

  FormStore forms;
  GrowingTable<SumView> table;

private:
  static constexpr unsigned max_load = 6;

  search::Engine& engine_;
  std::deque<Calculator> calculators_;
};

/// What the searches for a verdict and for a form have in common: they keep the table large enough.
class PartisanSearch : public search::Search {
public:
  PartisanSearch(const AnyPosition& root, search::Engine& engine)
      : root_(root), cache_(PartisanCache::of(engine)) {
    cache_.grow();
  }

  bool needs_maintenance() override { return cache_.is_crowded(); }
  void maintain(search::Workers /*workers*/) override { cache_.grow(); }

protected:
  const AnyPosition& root_;
  PartisanCache& cache_;
};

} // namespace whowins::own
