#include "games/words/card.hpp"

#include "games/words/letter_plan.hpp"

#include <fmt/core.h>

namespace whowins::games {
namespace {

constexpr std::size_t card_width = 100;

/// Appends the heading and the items, separated by commas and wrapped at `card_width` bytes.
void add_wrapped(std::vector<std::string>& lines, std::string heading,
                 std::span<const std::string> items) {
  lines.push_back(std::move(heading));
  for (const std::string& item : polled(items)) {
    if (lines.back().size() + item.size() + 2 > card_width)
      lines.emplace_back("   ");
    lines.back().append(" ").append(item) += &item == &items.back() ? "" : ",";
  }
}

void write_text(Card& card, std::string_view winner, std::uint64_t words, std::string_view verb) {
  std::vector<std::string>& lines = card.text;
  lines.push_back(
      fmt::format("A card for {}, with {} to learn.", winner, text::counted(words, "word")));
  if (card.opening)
    lines.push_back(fmt::format("Say {} now.", *card.opening));
  add_wrapped(lines, fmt::format("Your words {} on:", verb == "start" ? "end" : "start"),
              card.end_on);
  if (!card.ways_out.empty())
    lines.emplace_back(
        "The ways out, each with its answers. Say any answer that has not been said:");
  for (const Card::WayOut& way : polled(card.ways_out)) {
    const std::string heading = way.words.size() == 1
                                    ? way.words.front()
                                    : fmt::format("a word from {} to {}", way.from, way.to);
    add_wrapped(lines, fmt::format("  after {}:", heading), way.answers);
  }
  if (!card.ready.empty())
    lines.push_back(
        fmt::format("After any {}word, have this one ready for the letter that you get:",
                    card.ways_out.empty() ? "" : "other "));
  for (const auto& [letter, word] : polled(card.ready))
    lines.push_back(fmt::format("  {}: {}", letter, word));
  if (card.ready.empty() && card.ways_out.empty())
    lines.emplace_back("No word is then left for the other player.");
}

/// Returns what the waiting player must learn, if the plan shows that the player to move loses.
std::optional<LetterPlan::Subplan> winning_subplan(const rules::WordChain& chain,
                                                   const LetterPlan& plan) {
  std::vector<Vertex> letters;
  if (chain.token())
    letters.push_back(*chain.token());
  else
    for (const Edge word : chain.unsaid().graph.edges)
      letters.push_back(word.from);
  const auto is_lost = [&plan](Vertex letter) { return plan.is_lost(letter); };
  return std::ranges::all_of(letters, is_lost) ? std::optional(plan.subplan_from(letters))
                                               : std::nullopt;
}

/// Says a word with these ends, calls `act`, and takes the word back even if `act` throws.
auto after_saying(rules::WordChain& chain, Edge ends, auto act) {
  chain.say(chain.word_for(ends));
  const std::unique_ptr<rules::WordChain, void (*)(rules::WordChain*)> undo(
      &chain, [](auto* said) { said->undo(); });
  return act();
}

/// Returns the move, among the most promising ones, that leaves the shortest card. Each needs a new
/// plan, since saying a word may give the reverse arc a surplus.
std::optional<Edge> best_opening(rules::WordChain& chain) {
  const LetterPlan plan(chain);
  std::vector<Edge> openings = chain.moves();
  std::erase_if(openings, [&](Edge word) { return word.to == chain.list().fatal_letter(); });
  std::ranges::stable_sort(openings, polled_less, [&plan](Edge word) {
    const bool wins = plan.ready(word.from) == word;
    return std::pair(wins ? 0 : plan.is_lost(word.to) ? 1 : 2, plan.cost(word.to));
  });
  constexpr std::size_t most_arcs_planned = 2'000'000;
  openings.resize(std::min(openings.size(),
                           8 + most_arcs_planned / (plan.arcs() + chain.list().letter_count())));
  std::pair<std::uint64_t, std::optional<Edge>> best{UINT64_MAX, std::nullopt};
  for (const Edge opening : openings)
    if (const auto subplan =
            best.first == 0
                ? std::nullopt
                : after_saying(chain, opening,
                               [&] { return winning_subplan(chain, LetterPlan(chain)); });
        subplan && subplan->words < best.first)
      best = {subplan->words, opening};
  return best.second;
}

/// Returns the card for the waiting player. `opening` is the word, if any, that the card starts
/// with and that the chain has already said.
Card card_after(const rules::WordChain& chain, std::string_view winner,
                std::optional<std::string> opening) {
  const LetterPlan plan(chain);
  const std::optional<LetterPlan::Subplan> subplan = winning_subplan(chain, plan);
  if (!subplan)
    return {};
  const words::WordList& list = chain.list();
  const auto spelled = [&](Edge ends, std::size_t most) {
    std::vector<std::string> words;
    for (const words::WordId word : chain.words_for(ends, most))
      words.emplace_back(list.spelling(word));
    return words;
  };
  Card card{true, std::move(opening)};
  for (const Vertex letter : polled(subplan->closed))
    card.end_on.push_back(list.letter_name(letter));
  for (const Vertex letter : polled(subplan->won)) {
    // The first words with these ends may be needed as answers, so the ready word is the next one.
    const Edge ready = *plan.ready(letter);
    card.ready.push_back(
        {list.letter_name(letter), spelled(ready, plan.count(ready.reversed()) + 1).back()});
  }
  for (const auto [way, count] : polled(subplan->answers))
    card.ways_out.push_back({list.letter_name(way.from), list.letter_name(way.to),
                             spelled(way, SIZE_MAX), spelled(way.reversed(), count)});
  write_text(card, winner, subplan->words + (card.opening ? 1 : 0), chain.verb());
  return card;
}

} // namespace

Card card_for(rules::WordChain& chain, std::string_view winner, bool is_mover) {
  if (chain.forfeited())
    return {.exists = true, .text = {"The game is over."}};
  if (!is_mover)
    return card_after(chain, winner, std::nullopt);
  const std::optional<Edge> opening = best_opening(chain);
  if (!opening)
    return {};
  const std::string word(chain.list().spelling(chain.word_for(*opening)));
  return after_saying(chain, *opening, [&] { return card_after(chain, winner, word); });
}

Card without_card(std::span<const MoveRow> words, Verdict verdict) {
  Card card;
  for (const MoveRow& word : polled(words))
    if (word.verdict != Verdict::Lose)
      (word.open() ? card.undecided_words : card.winning_words).push_back(word.name);
  card.text = {verdict == Verdict::Unknown
                   ? "There is no short card, and the search has found no verdict yet."
                   : "There is no short card, since this verdict needs a search."};
  if (!card.winning_words.empty())
    add_wrapped(card.text, "These words win now:", card.winning_words);
  if (!card.undecided_words.empty())
    card.text.push_back(fmt::format("That list may be incomplete: the search left {} undecided.",
                                    text::counted(card.undecided_words.size(), "other word")));
  return card;
}

} // namespace whowins::games
