#include "check/check.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace whowins::checker {
namespace {

/// Quotes a name in full, with escapes, so that it cannot pass for part of the sentence around it.
std::string quote_in_full(std::string_view name) {
  std::string escaped;
  for (const char c : name)
    escaped.append(c == '\'' || c == '\\' ? "\\" : "") += c;
  return text::quote(escaped, text::Lines::longest_line);
}

const Rules& read_game(ProofText& proof, Games games) {
  proof.require(proof.next() == "whowins-proof", "this is not a whowins proof");
  proof.require(proof.value() == "1" || proof.value() == "2" || proof.value() == "3",
                "this format is newer than this program, which reads 1 to 3");
  proof.expect("game");
  const auto game = std::ranges::find(games, proof.value(), &Rules::name);
  proof.require(game != games.end(), "the game is unknown");
  return **game;
}

/// Reads the heading's options into `settings`, up to the line `input`. Returns a phrase that lists
/// those that affect how the input is read, spelt as on a command line.
std::string read_options(ProofText& proof, input::Settings& settings) {
  std::string flags;
  std::set<const input::Option*> seen;
  for (std::string_view name; (name = proof.next()) != "input";) {
    const input::Option* const option = settings.find(name);
    proof.require(option != nullptr, "the game has no such option");
    proof.require(option->type == input::List || seen.insert(option).second,
                  "the option is given twice");
    const std::string value = proof.value();
    try {
      settings.set(name, value);
    } catch (const InputError& error) {
      proof.fail(error.cause());
    }
    if (name != "start" && name != "played" && !option->help.empty())
      flags += fmt::format("{} {}{}", flags.empty() ? ", read with" : "", option->flag(),
                           value.empty() ? "" : " " + quote_in_full(value));
  }
  return flags;
}

} // namespace

bool Claim::wins() const {
  proof.require(result == "Win" || result == "Lose", "expected Win or Lose");
  return result == "Win";
}

void Claim::require_input(const std::string& fingerprint_of_input) const {
  if (fingerprint != fingerprint_of_input)
    proof.fail("the proof is about another position than that of " + input.name());
}

std::string Claim::history() const {
  std::string words =
      settings.has("start") ? " from " + quote_in_full(*settings.text("start")) : "";
  for (std::string_view separator = " after "; const std::string& move : settings.list("played"))
    words.append(std::exchange(separator, ", ")) += quote_in_full(move);
  return words;
}

Verified verify(text::Lines& input, text::Lines& proof_lines, Games games) {
  ProofText proof(proof_lines);
  const Rules& game = read_game(proof, games);
  Claim claim{input, proof, input::Settings(game.options)};
  const std::string flags = read_options(proof, claim.settings);
  if (const auto encoding = claim.settings.text("encoding"))
    input.set_encoding(*encoding);
  claim.fingerprint = proof.value();
  proof.expect("claim");
  claim.result = proof.value();
  const std::string shown = game.check(claim);
  proof.expect_end();
  return {claim.result, fmt::format("In {}{}: {}.{}", input.name(), flags, shown,
                                    claim.read.empty() ? "" : " It holds " + claim.read + '.')};
}

} // namespace whowins::checker
