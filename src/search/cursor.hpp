// The interface between a game and the search. A cursor holds one position, lists its children, and
// moves through the game by playing and undoing moves.
#pragma once

#include <whowins/detail/key.hpp>
#include <whowins/verdict.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace whowins {

namespace search {
class Search;
class Engine;
} // namespace search

using detail::hash;
using detail::Key;

/// The hash function for keys in hash tables. A key is already a hash, so its low bits will do.
struct KeyHash {
  std::size_t operator()(Key key) const { return static_cast<std::size_t>(key.low); }
};

/// Estimates of the work left to show that the player to move wins, and that they lose. A zero is
/// a proven verdict. All other values only steer the search, and lie in [1, largest].
struct ProofNumbers {
  static constexpr std::uint32_t largest = 1U << 30U;
  static constexpr std::uint32_t infinite = 1U << 31U;

  std::uint32_t proof = 1;
  std::uint32_t disproof = 1;

  static constexpr ProofNumbers won() { return {0, infinite}; }
  static constexpr ProofNumbers lost() { return {infinite, 0}; }

  constexpr bool decided() const { return proof == 0 || disproof == 0; }
  constexpr bool valid() const {
    return decided() ? proof + disproof == infinite : proof <= largest && disproof <= largest;
  }
  constexpr Verdict verdict() const {
    if (!decided())
      return Verdict::Unknown;
    return proof == 0 ? Verdict::Win : Verdict::Lose;
  }
};

/// A move and the position after it. The numbers are for the player who moves in that position.
struct Child {
  Key key; ///< Unused when `numbers` are decided.
  ProofNumbers numbers;
  std::uint32_t move = 0;
  // The search fills in the rest.
  std::uint32_t work = 0;   ///< Nodes spent below it.
  std::uint64_t handle = 0; ///< Where its own children are in a `ChildCache`.
};

/// A game position that changes in place as the search plays and undoes moves.
class Cursor {
public:
  virtual ~Cursor() = default;

  virtual std::unique_ptr<Cursor> clone() const = 0;
  virtual Key key() = 0;
  /// Appends children such that the position is won exactly when one of them is lost. So it may
  /// leave out losing and equivalent moves, and stop at a winning one.
  virtual void expand(std::vector<Child>& children) = 0;
  virtual void play(std::uint32_t move) = 0;
  virtual void undo() = 0;
  /// The memory that each copy takes, with the moves played so far.
  virtual std::size_t bytes() const = 0;

  /// Creates the search of this position: df-pn, unless the game overrides it.
  virtual std::unique_ptr<search::Search> make_search(search::Engine& engine) const;
  /// Receives a verdict from another rank. A game whose search does not read the engine's table
  /// overrides this to store the verdict where it will be found.
  virtual void learn(Key /*key*/, Verdict /*verdict*/, std::uint32_t /*work*/,
                     search::Engine& /*engine*/) const {}
};

struct Outcome {
  Verdict verdict = Verdict::Unknown;
  /// The winning move, or else the one that took the most work to refute or looks most promising.
  std::optional<std::uint32_t> move{};
  ProofNumbers numbers{};
};

} // namespace whowins
