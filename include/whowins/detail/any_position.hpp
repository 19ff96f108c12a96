// Not part of the public interface: the form in which the compiled library sees a user's game.
#pragma once

#include <whowins/detail/key.hpp>
#include <whowins/game.hpp>
#include <whowins/verdict.hpp>

#include <memory>

namespace whowins::detail {

/// Hears that a list has grown to that many moves, and throws if a limit of the solve is reached.
void check_listing(std::size_t moves, std::size_t move_bytes);

/// A position of any `Game`. A move is known by its place in the list of `moves()`, and may be
/// named only after `list_moves`.
class AnyPosition {
public:
  using Pointer = std::unique_ptr<AnyPosition>;

  struct Traits {
    bool has_verdict = false;
    bool has_estimate = false;
    bool has_parts = false;
    std::size_t position_bytes = 0;
    std::size_t move_bytes = 0;
  };

  /// The game's own verdict on a position, or else its key.
  struct Glance {
    Key key;
    Verdict verdict = Verdict::Unknown;
  };

  virtual ~AnyPosition() = default;

  virtual Traits traits() const = 0;
  virtual Pointer clone() const = 0;
  virtual Verdict verdict() const = 0;
  virtual void encode(Encoder& out) const = 0;
  virtual Key key(Encoder& scratch) const = 0;
  /// Returns how many there are.
  virtual std::uint32_t list_moves() = 0;
  /// Makes `next` the position after the move. If it is not null, it is of this game.
  virtual void play(std::uint32_t move, Pointer& next) const = 0;
  /// A number that is mostly the same for the same move in different positions.
  virtual std::uint64_t code_of(std::uint32_t move) const = 0;

  // These ask about the position after a move, and do not keep it.
  virtual Glance glance(std::uint32_t move, Encoder& scratch) = 0;
  virtual std::uint32_t count_replies(std::uint32_t move) = 0; ///< It may stop at some thousands.
  virtual int estimate(std::uint32_t move) = 0;

  /// Puts the parts at the front of `parts`, whose positions it reuses, and returns their number. A
  /// game that has no `parts()` is its own only part.
  virtual std::size_t split(std::vector<Pointer>& parts) const = 0;
};

} // namespace whowins::detail
