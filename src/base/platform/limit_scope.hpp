// Cooperative cancellation through thread-local limits on time and memory. Exported contest
// packages embed this header, so it may use only the standard library.
#pragma once

#include "base/platform/deadline.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>

namespace whowins {

/// Thrown when a step of the work needs more memory than its `LimitScope` allows.
struct OutOfMemory : Interrupted {
  OutOfMemory() : Interrupted("the memory limit was reached") {}
};

/// Sets the limits of its thread for as long as it exists, so that algorithms need no parameter for
/// them: each long loop calls `poll_deadline`, which throws `Interrupted`. Only the innermost scope
/// applies. tests/deadline finds any loop that does not poll.
class LimitScope {
public:
  /// `unfinished` is the message of the exception. Polling does not throw until `grace` after the
  /// deadline, so work that watches the deadline itself has time to stop and keep partial results.
  /// `memory` is the most that `check_memory` accepts.
  explicit LimitScope(const Deadline& deadline, const char* unfinished,
                      Deadline::Seconds grace = {}, std::size_t memory = SIZE_MAX)
      : deadline_(deadline), unfinished_(unfinished), grace_(grace), memory_(memory),
        outer_(std::exchange(innermost, this)) {}
  ~LimitScope() { innermost = outer_; }
  LimitScope(const LimitScope&) = delete;
  LimitScope& operator=(const LimitScope&) = delete;

  static bool has_expired() {
    if (innermost == nullptr || !innermost->deadline_.passed())
      return false;
    Deadline::Time& end = innermost->end_of_grace_;
    const Deadline::Time now = Deadline::Clock::now();
    end = std::min({end, now + innermost->grace_, innermost->deadline_.end() + innermost->grace_});
    return now >= end;
  }
  static void check_deadline() {
    if (has_expired())
      throw Interrupted(innermost->unfinished_);
  }
  static void check_memory(std::uint64_t bytes) {
    if (innermost != nullptr && bytes > innermost->memory_)
      throw OutOfMemory();
  }

private:
  static inline constinit thread_local LimitScope* innermost = nullptr;

  Deadline deadline_;
  const char* unfinished_;
  Deadline::Seconds grace_;
  std::size_t memory_;
  LimitScope* outer_;
  Deadline::Time end_of_grace_ = Deadline::never;
};

/// Counts steps of a few nanoseconds each, and checks the deadline once every 4,096 of them.
inline void poll_deadline(std::size_t steps = 1) {
  static constinit thread_local std::size_t steps_since_check = 0;
  steps_since_check += steps;
  if (steps_since_check >= 4096) [[unlikely]] {
    steps_since_check = 0;
    LimitScope::check_deadline();
  }
}

/// Wraps the range of a `for` loop so that the deadline is polled at each item.
template <class Range>
struct Polled {
  struct Iterator {
    std::ranges::iterator_t<Range> at;

    decltype(auto) operator*() const { return *at; }
    void operator++() {
      poll_deadline();
      ++at;
    }
    bool operator==(const std::ranges::sentinel_t<Range>& end) const { return at == end; }
  };

  Range range;

  Iterator begin() { return {std::ranges::begin(range)}; }
  auto end() { return std::ranges::end(range); }
};

template <std::ranges::range Range>
Polled<Range> polled(Range&& range) {
  return {std::forward<Range>(range)};
}

/// The numbers in [0, count), as a polled range.
template <std::unsigned_integral Number>
auto polled(Number count) {
  return polled(std::views::iota(Number{0}, count));
}

/// A less-than comparison that polls the deadline, so that a long sort can be interrupted.
inline constexpr auto polled_less = [](const auto& a, const auto& b) {
  poll_deadline();
  return a < b;
};

} // namespace whowins
