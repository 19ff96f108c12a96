// Not part of the public interface: the form in which the compiled library sees a user's game.
#pragma once

#include <whowins/detail/any_search.hpp>
#include <whowins/game.hpp>
#include <whowins/side.hpp>

#include <memory>
#include <string>

namespace whowins::detail {

/// Throws if the deadline has passed, or if a list of that many moves would pass the memory limit.
void check_listing(std::size_t moves, std::size_t move_bytes);

/// How a size is found. An estimate is quick, but misses what the game does not encode. The
/// allocator sees all that a copy takes, but is slow to ask, and gives 0 where it cannot be asked.
enum class Measure : std::uint8_t { Estimate, Allocator };

class Expander;

/// A position of any `Game`. A move is known by its place in the list of `moves()`, and may be
/// named only after `list_moves`.
class AnyPosition {
public:
  using Pointer = std::unique_ptr<AnyPosition>;

  /// Where a game's positions have several classes, `has_verdict`, `has_estimate`, `has_bounds` and
  /// `has_player` become true once a class that has the rule is met. So read them after a search.
  struct Traits {
    bool has_verdict = false;
    bool has_estimate = false;
    bool has_bounds = false;
    bool has_parts = false;
    /// Whether its moves are lists of parts, as with `splits`. Those add up by definition.
    bool lists_parts = false;
    bool has_gain = false;
    bool has_player = false;
    /// Whether the game gives the moves of each `Side`, so that a position has a canonical form.
    bool is_partisan = false;
    /// Whether its positions or its moves can differ in size.
    bool owns_heap = false;
    /// Whether positions are compared in full, as integers and tuples are, so that the game's
    /// author cannot have left something out.
    bool has_plain_identity = false;
    /// Whether a call of its code costs far more than a visit to memory does.
    bool is_interpreted = false;

    /// Whether a search can meet a draw other than a cycle.
    bool may_draw() const { return has_verdict || has_bounds; }
    /// Whether it has a hint on which a verdict in normal play rests.
    bool has_hints_to_check() const { return has_bounds || (has_parts && !lists_parts); }
  };

  virtual ~AnyPosition() = default;

  virtual Traits traits() const = 0;
  virtual Pointer clone() const = 0;
  /// A copy whose descendants may be replaced by any position with the same key. That lets a game
  /// in Python answer from its cache.
  virtual Pointer clone_for_search() const { return clone(); }
  /// A search that is compiled with the game. It is for points if the game has gains, and otherwise
  /// for verdicts.
  virtual std::unique_ptr<AnySearch> make_search(Probe probe, const ProbeSharing& shared) const = 0;
  /// For a sweep beside a search, which follows parts if it `splits`. By default it is not compiled
  /// with the game, since few solves need one, and every game would take a quarter longer to build.
  virtual std::unique_ptr<Expander> make_expander(bool splits) const;

  virtual Verdict verdict() const = 0;
  /// What the game knows of its score in normal play: in points if it has gains, and otherwise as
  /// verdicts. It is asked only where the game `has_bounds`, and its verdict is `Unknown`.
  virtual Bounds bounds() const = 0;
  virtual void encode(Encoder& out) const = 0;
  virtual Key key(Encoder& scratch) const = 0;
  virtual int estimate() const = 0;
  /// The number of moves, for ordering. It may stop counting at some thousands.
  virtual std::uint32_t count_replies() = 0;

  /// Lists the moves, and returns how many there are.
  virtual std::uint32_t list_moves() = 0;
  /// Frees the list, if its moves own memory.
  virtual void forget_moves() {}
  /// Makes `next` the position after the move. It must be null, or a position of this game to
  /// reuse. Returns whether the same player moves again.
  virtual bool play(std::uint32_t move, Pointer& next) const = 0;
  virtual Score gain(std::uint32_t move) const = 0;
  /// A number that is mostly the same for the same move in different positions.
  virtual std::uint64_t move_hash(std::uint32_t move) const = 0;
  /// Makes the move and takes it back, if the game has `undo`. The search for mistakes then looks
  /// whether the position is as it was.
  virtual void try_undo(std::uint32_t /*move*/) {}

  /// Who is to move in a partisan game. The side is part of the key, and a part has Left to move.
  virtual Side side() const = 0;
  /// After this, the moves must be listed again.
  virtual void set_side(Side side) = 0;

  /// Puts the parts at the front of `parts`, whose positions it reuses, and returns their number. A
  /// game that has no `parts()` is its own only part.
  virtual std::size_t split(std::vector<Pointer>& parts) const = 0;
  /// The same for the position after a move.
  virtual std::size_t split_after(std::uint32_t move, std::vector<Pointer>& parts) const = 0;

  /// The memory of the position, without its list of moves.
  virtual std::size_t position_bytes(Measure measure) const = 0;
  /// The memory of a typical move. The list must not be empty.
  virtual std::size_t move_bytes(Measure measure) const = 0;

  /// Called at the start of a question about this position. A game that keeps the answers of its
  /// rules asks a few again, and throws `MistakeInRules` if they have changed.
  virtual void audit_kept_answers() const {}

  // For messages. They are empty where the game's types cannot be shown.
  virtual std::string show() const = 0;
  virtual std::string show(std::uint32_t move) const = 0;

  /// The same as `play`, but it returns the gain too.
  MoveEffect apply(std::uint32_t move, Pointer& next) const {
    const bool keeps_turn = play(move, next);
    return {traits().has_gain ? gain(move) : 0, keeps_turn};
  }
};

} // namespace whowins::detail
