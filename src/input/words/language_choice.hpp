// What a list's own letters say of its language.
#pragma once

#include "input/words/word_entries.hpp"
#include "input/words/word_options.hpp"

namespace whowins::words {

/// Fills in the rules of the script in which most entries start. A ligature that both ends and
/// starts words becomes a letter of its own. Refuses Japanese that is mostly in kanji.
void choose_rules(const WordEntries& entries, const text::Lines& file, WordOptions& options);

/// "fi or sv": those with most of the marked letters of the list, if one stands at an end.
std::string languages_that_differ(const WordEntries& entries);

} // namespace whowins::words
