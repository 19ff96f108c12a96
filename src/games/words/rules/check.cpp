#include "check/replay.hpp"
#include "games/rules/all_rules.hpp"
#include "games/rules/fingerprint.hpp"
#include "games/words/rules/word_chain.hpp"
#include "input/words/option_table.hpp"
#include <fmt/core.h>

namespace whowins::checker {
namespace {

std::string check_words(Claim& claim) {
  claim.proof.require(!claim.settings.has("exclude") && !claim.settings.has("played-file"),
                      "a proof may not name a file");
  const auto chain = rules::WordChain::of(claim.input, claim.settings);
  chain.require_provable();
  claim.read = chain.list().describe();
  std::string without;
  for (const std::string& word : chain.list().options().without)
    without.append(without.empty() ? " without " : ", ") += text::quote(word, word.size());
  const Network game = chain.remaining();
  claim.require_input(rules::fingerprint(game.graph));
  Arena arena(game, chain.token().value_or(no_vertex));
  if (chain.forfeited())
    claim.proof.require(claim.wins(), "the other player has lost by the rules");
  else
    replay(arena, claim.wins(), claim.proof);
  return fmt::format("in word chain by the {} rules{}{}, the player to move {}",
                     chain.list().rules().code, without, claim.history(), claim.outcome());
}

} // namespace

constinit const Rules words_rules{"words", words::word_options, check_words};

} // namespace whowins::checker
