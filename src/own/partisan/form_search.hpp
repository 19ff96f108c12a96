#pragma once

#include "own/partisan/partisan_cache.hpp"

namespace whowins::own {

/// Finds the canonical form of a root that has Left to move. Its outcome is `Unknown` until then,
/// and says no more.
class FormSearch final : public PartisanSearch {
public:
  using PartisanSearch::PartisanSearch;

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override;
  void conclude(const search::Worker& worker) override;
  /// Null if a limit was reached.
  const Form* form() const { return form_; }

private:
  const Form* form_ = nullptr;
};

} // namespace whowins::own
