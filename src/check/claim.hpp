#pragma once

#include "check/proof_text.hpp"
#include "input/option.hpp"

namespace whowins::checker {

/// What the heading of a proof says. A game receives it with `proof` on the line `claim`, so the
/// next line is the first step.
struct Claim {
  text::Lines& input;
  ProofText& proof;
  input::Settings settings;
  std::string fingerprint{};
  std::string result{};
  std::string read{}; ///< A summary of the input, from games whose readers may have to guess.

  /// Whether the claimed result is Win. Rejects the proof unless it is Win or Lose.
  bool wins() const;
  std::string_view outcome() const { return wins() ? "wins" : "loses"; }
  /// Rejects the proof unless its heading has this fingerprint.
  void require_input(const std::string& fingerprint_of_input) const;
  /// The start and the played moves as a phrase, such as " from 'a' after 'b', 'c'".
  std::string history() const;
};

/// All that the checker knows of a game.
struct Rules {
  std::string_view name;
  /// The game's options, in the order in which a heading lists them. That order never changes.
  std::span<const input::Option> options;
  /// Reads the input, verifies the steps up to `end`, and returns what they show, in words.
  std::string (*check)(Claim& claim);
};

} // namespace whowins::checker
