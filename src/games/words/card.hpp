#pragma once

#include "games/words/rules/word_chain.hpp"

namespace whowins::games {

/// The card with the fewest words that is found for the `winner`, who may be the player to move.
/// It leaves the chain as it was.
Card card_for(rules::WordChain& chain, std::string_view winner, bool is_mover);
/// What takes its place where there is none. `words` has the verdict for whoever says each now.
Card without_card(std::span<const MoveRow> words, Verdict verdict);

} // namespace whowins::games
