#pragma once

#include "own/search/bounds_table.hpp"

namespace whowins::own {

/// One probe: runs a game's `AnySearch` on the engine's threads, and grows their table. Its outcome
/// is `Win` if the need is met. Throws `Repetition`.
class ProbeSearch final : public search::Search {
public:
  ProbeSearch(const AnyPosition& root, detail::Probe probe, search::Engine& engine);

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override;
  bool needs_maintenance() override;
  void maintain(search::Workers workers) override;
  void conclude(const search::Worker& worker) override;

  const ProbeResult& result() const { return result_; }
  std::uint64_t new_keys() const { return new_keys_; }

private:
  class Worker;

  const AnyPosition& root_;
  detail::Probe probe_;
  search::Engine& engine_;
  BoundsTables& tables_;
  unsigned max_load_; ///< In eighths.
  detail::ProbeSharing shared_;
  std::unique_ptr<detail::PositionsInProgress> in_progress_;
  std::atomic<std::uint64_t> new_keys_ = 0;
  ProbeResult result_;
};

} // namespace whowins::own
