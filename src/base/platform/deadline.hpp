// Exported contest packages embed this header, so it may use only the standard library.
#pragma once

#include "whowins/error.hpp"

#include <atomic>
#include <chrono>
#include <limits>
#include <optional>

namespace whowins {

/// When work must end: at a point in time, or as soon as a flag is set. The default never passes.
class Deadline {
public:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  using Time = std::chrono::time_point<Clock, Seconds>;
  static constexpr Time never{Seconds(std::numeric_limits<double>::infinity())};

  Deadline() = default;
  explicit Deadline(const std::atomic<bool>* stop, Time end = never) : stop_(stop), end_(end) {}

  static Deadline after(std::optional<Seconds> time, const std::atomic<bool>* stop) {
    return Deadline(stop, time ? Time(Clock::now()) + *time : never);
  }

  Time end() const { return end_; }
  std::optional<Seconds> time_left() const {
    return end_ == never ? std::nullopt : std::optional<Seconds>(end_ - Clock::now());
  }
  bool stopped() const { return stop_ != nullptr && stop_->load(std::memory_order_relaxed); }
  bool timed_out() const { return end_ != never && Clock::now() >= end_; }
  bool passed() const { return stopped() || timed_out(); }

  /// Throws `Interrupted`, with `unfinished` as its message, if the deadline has passed.
  void check(const char* unfinished) const {
    if (passed())
      throw Interrupted(unfinished);
  }

  /// A deadline that is `grace` later, for work that must still happen afterwards, such as saving.
  /// If this deadline has passed, the grace starts now and the flag is ignored.
  Deadline with_grace(Seconds grace) const {
    return passed() ? Deadline(nullptr, Clock::now() + grace) : Deadline(stop_, end_ + grace);
  }

private:
  const std::atomic<bool>* stop_ = nullptr;
  Time end_ = never;
};

} // namespace whowins
