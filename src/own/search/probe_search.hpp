#pragma once

#include "own/search/bounds_table.hpp"

#include <whowins/detail/any_position.hpp>

namespace whowins::own {

using detail::AnyPosition;
using detail::Scale;
using detail::Score;

/// What one call of the game's own code counts for in `poll_deadline`.
inline constexpr std::size_t steps_per_call = 64;

inline Scale own_scale(const AnyPosition& position) {
  return position.traits().has_gain ? Scale::Points : Scale::Verdicts;
}

/// Runs a game's `AnySearch` on the engine's threads. Its outcome is `Win` if the need is met.
/// Throws `Repetition`.
class ProbeSearch final : public search::Search {
public:
  ProbeSearch(const AnyPosition& root, detail::Probe probe, search::Engine& engine);

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override;
  bool needs_maintenance() override;
  void maintain(search::Workers workers) override;
  void conclude(const search::Worker& worker) override;

  const detail::Found& found() const { return found_; }
  std::uint64_t new_keys() const { return new_keys_; }

private:
  class Worker;

  const AnyPosition& root_;
  detail::Probe probe_;
  search::Engine& engine_;
  Tables& tables_;
  unsigned load_;
  detail::SharedState shared_;
  std::unique_ptr<detail::SharedState::Notes> notes_;
  std::atomic<std::uint64_t> new_keys_ = 0;
  detail::Found found_;
};

} // namespace whowins::own
