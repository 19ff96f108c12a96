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

struct KeyBits {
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

/// A move, and the position after it as its own player to move sees it.
struct Child {
  Key key; ///< Unused when `numbers` are decided.
  ProofNumbers numbers;
  std::uint32_t move = 0;
  // The search fills in the rest.
  std::uint32_t work = 0;   ///< Nodes spent below it.
  std::uint64_t handle = 0; ///< Where its own children are in a `ChildCache`.
};

/// Stands on one position of a game, and walks from there.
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

  /// By proof numbers, unless the game has a search of its own.
  virtual std::unique_ptr<search::Search> make_search(search::Engine& engine) const;
  /// Tells a search of its own of a verdict that was found elsewhere.
  virtual void learn(Key /*key*/, Verdict /*verdict*/, std::uint32_t /*work*/,
                     search::Engine& /*engine*/) const {}
};

struct Outcome {
  Verdict verdict = Verdict::Unknown;
  /// The winning move, else the most stubborn or the most promising one.
  std::optional<std::uint32_t> move{};
  ProofNumbers numbers{};
};

} // namespace whowins
