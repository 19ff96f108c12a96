// A *card* is a winning strategy for word chain that is short enough for a person to learn. "Cards"
// in docs/internals/theory.md proves that it wins.
#pragma once

#include "games/words/rules/word_chain.hpp"

namespace whowins::games {

/// Returns the shortest card that is found for the `winner`, who is to move if `is_mover`. If none
/// is found, `Card::exists` is false. The chain is left as it was.
Card card_for(rules::WordChain& chain, std::string_view winner, bool is_mover);
/// Returns the substitute for a missing card: lists of the winning and the undecided words. Each
/// row of `words` has the verdict for the player who says that word now.
Card without_card(std::span<const MoveRow> words, Verdict verdict);

} // namespace whowins::games
