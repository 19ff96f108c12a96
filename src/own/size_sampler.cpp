#include "base/platform/machine.hpp"

#include <whowins/detail/size_sampler.hpp>

namespace whowins::detail {
namespace {

std::size_t allocated_by_each(std::size_t count,
                              const std::function<std::shared_ptr<void>()>& copy) {
  std::vector<std::shared_ptr<void>> copies(count);
  const std::size_t before = platform::allocated_memory();
  std::ranges::generate(copies, copy);
  return (std::max(before, platform::allocated_memory()) - before) / count;
}

/// It cannot where the C library does not count, or where a program has replaced `malloc`.
bool can_ask_allocator() {
  constexpr std::size_t bytes = 16384;
  return allocated_by_each(1, [] { return std::make_shared<std::array<char, bytes>>(); }) >= bytes;
}

} // namespace

// The allocator counts the small blocks in its per-thread cache as in use, so one copy of a small
// value may show nothing, and many are made. It also counts what other threads allocate meanwhile,
// so the least of three measurements is taken.
std::size_t allocated_by(const std::function<std::shared_ptr<void>()>& copy) {
  if (!can_ask_allocator())
    return 0;
  const std::size_t alone = allocated_by_each(1, copy);
  const std::size_t count = alone < 4096 ? 64 : 1;
  return std::min({count == 1 ? alone : allocated_by_each(count, copy),
                   allocated_by_each(count, copy), allocated_by_each(count, copy)});
}

void SizeSampler::Series::sample(const AnyPosition& position, Sizer sizer, std::size_t count) {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration least_wait = std::chrono::milliseconds(1);
  constexpr std::size_t most_unsampled_calls = 32;
  constexpr std::size_t most_unsampled_bytes = std::size_t{256} << 10U;

  const std::size_t estimate = (position.*sizer)(Measure::Estimate);
  if (!position.traits().owns_heap) {
    bytes_ = estimate;
    return;
  }
  // Little can be allocated in the first millisecond, so a short search never asks the allocator.
  if (const Clock::time_point now = Clock::now(); bytes_ == 0) {
    allocator_due_ = now + least_wait;
  } else if (now >= allocator_due_) {
    unseen_bytes_ = std::max((position.*sizer)(Measure::Allocator), estimate) - estimate;
    allocator_due_ = now + std::max(least_wait, 32 * (Clock::now() - now));
  }
  const std::size_t before = std::exchange(bytes_, estimate + unseen_bytes_);
  interval_ = bytes_ > 2 * before ? 1 : std::min(2 * interval_, most_unsampled_calls);
  calls_left_ = std::clamp<std::size_t>(most_unsampled_bytes / count / bytes_, 1, interval_);
}

} // namespace whowins::detail
