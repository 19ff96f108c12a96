// Not part of the public interface: how much memory the positions and the moves of a game take.
#pragma once

#include <whowins/detail/any_position.hpp>

#include <chrono>
#include <functional>

namespace whowins::detail {

/// The bytes that the allocator hands out for one result of `copy`, or 0 if it cannot be asked.
std::size_t allocated_by(const std::function<std::shared_ptr<void>()>& copy);

/// Sizes change in play, and measuring every position would slow the search. So this measures some,
/// and gives the latest size for the rest. It looks more often while sizes are large or growing.
class SizeSampler {
public:
  template <class Position>
  std::size_t of_position(const Position& position) {
    return positions_.next(position, &AnyPosition::position_bytes, 1);
  }
  /// The memory of the `count` moves that the position has listed.
  template <class Position>
  std::size_t of_moves(const Position& position, std::size_t count) {
    return count == 0 ? 0 : moves_.next(position, &AnyPosition::move_bytes, count);
  }
  std::size_t latest_position() const { return positions_.latest(); }

private:
  class Series {
  public:
    using Sizer = std::size_t (AnyPosition::*)(Measure) const;

    template <class Position>
    std::size_t next(const Position& position, Sizer sizer, std::size_t count) {
      if (bytes_ == 0 || (position.traits().owns_heap && --calls_left_ == 0)) [[unlikely]]
        sample(position, sizer, count);
      return bytes_ * count;
    }
    std::size_t latest() const { return bytes_; }

  private:
    void sample(const AnyPosition& position, Sizer sizer, std::size_t count);

    std::size_t bytes_ = 0;
    std::size_t unseen_bytes_ = 0; ///< What the allocator last showed beyond the estimate.
    std::size_t interval_ = 1;
    std::size_t calls_left_ = 1;
    std::chrono::steady_clock::time_point allocator_due_{};
  };

  Series positions_;
  Series moves_;
};

} // namespace whowins::detail
