#pragma once

#include "own/partisan/partisan_cache.hpp"

namespace whowins::own {

/// Decides a partisan game that has parts, and throws `Repetition` at a cycle.
class SumSearch final : public PartisanSearch {
public:
  using PartisanSearch::PartisanSearch;

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override;

private:
  std::unique_ptr<detail::PositionsInProgress> in_progress_; ///< Null while there is one thread.
};

} // namespace whowins::own
