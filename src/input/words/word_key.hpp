#pragma once

#include "input/words/languages.hpp"

#include <string>
#include <string_view>

namespace whowins::words {

/// Two spellings, in valid UTF-8, are one word when their keys are equal. A key is composed, of
/// ordinary width, case-folded and without surrounding spaces.
std::string word_key(std::string_view spelling);

/// The same, and far quicker on ASCII and whole Hangul syllables. The result lies in `spelling` or
/// in `buffer`.
std::string_view word_key(std::string_view spelling, std::string& buffer);

/// With the language's respellings.
std::string word_key(std::string_view spelling, const Language& language);

/// Without the bullet of "- ant", or the footnote marks of "Denmark[a][12]".
std::string_view without_marks(std::string_view entry);

/// Throws `InputError` unless the text is valid UTF-8.
std::string key_of_typed(std::string_view typed, const Language& language);

} // namespace whowins::words
