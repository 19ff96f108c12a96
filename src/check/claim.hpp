#pragma once

#include "check/proof_text.hpp"
#include "input/option.hpp"

namespace whowins::checker {

/// What the heading of a proof says. The proof stands on the line of the claim.
struct Claim {
  text::Lines& input;
  ProofText& proof;
  input::Settings settings;
  std::string fingerprint{};
  std::string result{};
  std::string read{}; ///< What the input holds, where a reader had to judge that.

  /// Fails unless the result is Win or Lose.
  bool wins() const;
  std::string_view outcome() const { return wins() ? "wins" : "loses"; }
  void require_input(const std::string& fingerprint_of_input) const;
  /// " from 'a' after 'b', 'c'".
  std::string history() const;
};

/// All that the checker knows of a game.
struct Rules {
  std::string_view name;
  /// In the order in which a heading lists them, which never changes.
  std::span<const input::Option> options;
  /// Reads the input, verifies the steps up to `end`, and returns what they show, in words.
  std::string (*check)(Claim& claim);
};

} // namespace whowins::checker
