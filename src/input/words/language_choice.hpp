// Guesses the language of a word list from its letters.
#pragma once

#include "input/words/word_entries.hpp"
#include "input/words/word_options.hpp"

namespace whowins::words {

/// Sets `options.rules` by the script in which most entries start. Under the plain rules, a
/// ligature that both starts and ends words is added to `options.letters`. Throws `InputError` for
/// Japanese that is mostly in kanji.
void choose_rules(const WordEntries& entries, const text::Lines& file, WordOptions& options);

/// Suggests languages whose rules would change the game, as in "fi or sv", or returns "". They are
/// those whose own letters include the most of the list's accented letters.
std::string languages_that_differ(const WordEntries& entries);

} // namespace whowins::words
