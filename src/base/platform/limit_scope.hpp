// Also compiled into the exported interactor, so it needs only the standard library.
#pragma once

#include "base/platform/deadline.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>

namespace whowins {

/// One step of the work needs more memory than its scope allows.
struct OutOfMemory : Interrupted {
  OutOfMemory() : Interrupted("the memory limit was reached") {}
};

/// While one lives, it bounds all that its thread does, so that no algorithm need be handed the
/// limits: each long loop calls `poll_deadline`, which throws `Interrupted`. The innermost scope
/// alone counts. tests/deadline finds any loop that does not poll.
class LimitScope {
public:
  /// Work that has partial results to keep watches the deadline itself, and gets `grace` to stop in
  /// good order. `memory` is what one step may take.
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

/// Counts steps of a few nanoseconds each, and reads the clock once in some thousands.
inline void poll_deadline(std::size_t steps = 1) {
  static constinit thread_local std::size_t since_look = 0;
  since_look += steps;
  if (since_look >= 4096) [[unlikely]] {
    since_look = 0;
    LimitScope::check_deadline();
  }
}

/// A range for a loop, which polls the deadline at each item.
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

/// The numbers from 0 up to `count`.
template <std::unsigned_integral Number>
auto polled(Number count) {
  return polled(std::views::iota(Number{0}, count));
}

/// The order for a sort that polls the deadline.
inline constexpr auto polled_less = [](const auto& a, const auto& b) {
  poll_deadline();
  return a < b;
};

} // namespace whowins
