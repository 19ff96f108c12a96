// Unicode normalisation of words, which decides when two spellings are the same word.
#pragma once

#include "input/words/languages.hpp"

#include <string>
#include <string_view>

namespace whowins::words {

/// Two spellings, in valid UTF-8, are one word when their keys are equal. A key is composed, of
/// ordinary width, case-folded and without surrounding spaces.
std::string word_key(std::string_view spelling);

/// Returns the same key, far more quickly for ASCII and whole Hangul syllables. The result is a
/// view of `spelling` or of `buffer`.
std::string_view word_key(std::string_view spelling, std::string& buffer);

/// Returns the key with the language's respellings applied.
std::string word_key(std::string_view spelling, const Language& language);

/// Strips the bullet of "- ant", and the footnote marks of "Denmark[a][12]".
std::string_view without_marks(std::string_view entry);

/// Returns the key of text that a user typed. Throws `InputError` unless it is valid UTF-8.
std::string key_of_typed(std::string_view typed, const Language& language);

} // namespace whowins::words
