#include "games/words/word_chain_match.hpp"

#include "games/rules/fingerprint.hpp"

#include <fmt/core.h>

namespace whowins::games {

std::string WordChainMatch::situation() const {
  if (chain_.forfeited())
    return fmt::format("The last word ended in {}.", vertex_name(*chain_.token()));
  if (!chain_.token())
    return "The first player opens, with any word.";
  return fmt::format("{} must say a word that {}s with {}.", to_move().name, chain_.verb(),
                     chain_.letters_after(*chain_.token()));
}

std::optional<Ending> WordChainMatch::ending() const {
  if (!chain_.forfeited())
    return Match::ending();
  return Ending{fmt::format("{} That loses, so the game goes to {}.", situation(), to_move().name),
                {Verdict::Win}};
}

std::string WordChainMatch::vertex_name(Vertex letter) const {
  return chain_.list().letter_name(letter);
}

std::string WordChainMatch::move_name(Edge move) const {
  return std::string(chain_.list().spelling(chain_.word_for(move)));
}

std::vector<Match::Move> WordChainMatch::moves() const {
  std::vector<Move> moves;
  for (const Edge ends : chain_.moves())
    moves.push_back({ends});
  return moves;
}

void WordChainMatch::play(Edge move) {
  chain_.say(chain_.word_for(move));
  forget_solvers();
}

std::string WordChainMatch::enter(std::string_view typed) {
  const words::WordId word = chain_.list().find_word(typed);
  if (const auto cause = chain_.objection(word))
    throw InputError(*cause);
  chain_.say(word);
  forget_solvers();
  return std::string(chain_.list().spelling(word));
}

void WordChainMatch::undo() {
  chain_.undo();
  forget_solvers();
}

std::string WordChainMatch::fingerprint() const {
  return rules::fingerprint(chain_.remaining().graph);
}

void WordChainMatch::complete_heading(input::Settings& heading) const {
  heading.set("rules", chain_.list().rules().code);
  if (const std::string& letters = chain_.list().options().letters; !letters.empty())
    heading.set("letters", letters);
  if (const auto layout = chain_.list().format())
    heading.set_choice("layout", *layout);
}

} // namespace whowins::games
