#include "games/game.hpp"

#include "games/words/word_chain_match.hpp"
#include "geography/stored.hpp"

namespace whowins::games {
namespace {

constexpr auto words_examples = std::to_array<Example>({
    {"Countries", "countries.txt"},
    {"Chemical elements", "elements.txt"},
    {"Shiritori", "shiritori.txt"},
});

constexpr auto words_sizes = std::to_array<Option>({
    {"size", input::Count, "N", "words", "40", "", 1, most_generated},
    {"letters", input::Count, "N", "letters that they start and end with", "8", "", 1, 26},
});

std::unique_ptr<Playable> open_words(text::Lines& lines, const Settings& settings) {
  return std::make_unique<WordChainMatch>(rules::WordChain::of(lines, settings));
}

/// Makes up words whose ends are random among the first letters of the alphabet. The middle of each
/// word spells its number in base 26, so all are distinct.
std::string generate_words(const Settings& sizes, Random& random) {
  const std::uint64_t count = *sizes.count("size");
  const std::uint64_t letters = *sizes.count("letters");
  std::string text;
  for (std::uint64_t word = 1; word <= count; ++word) {
    text += static_cast<char>('a' + random.below(letters));
    for (std::uint64_t rest = word; rest > 0; rest /= 26)
      text += static_cast<char>('a' + rest % 26);
    text += static_cast<char>('a' + random.below(letters));
    text += '\n';
  }
  return text;
}

} // namespace

constinit const Game words_game{
    .rules = checker::words_rules,
    .title = "Word chain",
    .summary = "on a list of words",
    .how_to_play = "Each word starts with the letter on which the last one ended. No word is said "
                   "twice, and whoever is stuck loses.",
    .input = "One word a line, a table with a column of words, or a Hunspell .dic",
    .command = "whowins words examples/countries.txt --played Peru --explain",
    .examples = words_examples,
    .open = open_words,
    .read_option_files = words::read_word_files,
    .sizes = words_sizes,
    .generate = generate_words,
    .starts = Game::Starts::OnRequest,
    .has_cards = true,
    .layout = "fan",
    .read_part = geography::read_part,
};

} // namespace whowins::games
