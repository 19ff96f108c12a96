#pragma once

namespace whowins {

/// Names the optional members that a game offers. One that is not named is never called:
///
///     static constexpr whowins::Hints hints{.estimate = true, .undo = true};
struct Hints {
  using is_whowins_hints = void; ///< Not part of the interface.

  /// `int estimate() const`: how good the position looks for the player to move. It only orders the
  /// search, so it may be wrong.
  bool estimate = false;
  /// `void undo(Move)`: takes back the last move, for a position that is costly to copy.
  bool undo = false;
  /// `key() const`: a cheaper stand-in for `encode`, of any type that an `Encoder` takes. It must
  /// tell positions apart as `encode` does, so a hash of 64 bits will not do.
  bool key = false;
  /// `parts() const`: a range of positions whose sum is this one, so that each move is made in one
  /// of them. The game may have no `verdict()`. Both players must have the same moves, unless
  /// it is a `PartisanGame`.
  bool parts = false;
  /// `bounds() const`: a pair of the least and the most that the player to move can get. They are
  /// two `Verdict`s, or with `gain` two leads. They must be true, and misère play ignores them.
  bool bounds = false;
};

} // namespace whowins
