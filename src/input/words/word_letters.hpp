#pragma once

#include "input/words/languages.hpp"

#include <span>
#include <string>

// How a language reads the ends of a word. Every text here is a `word_key`.
namespace whowins::words {

/// A code point, as the rules read it.
using Letter = char32_t;
inline constexpr Letter no_letter = 0;

/// Digits, symbols, spaces, punctuation and combining marks are no letters.
bool is_letter(char32_t code);
std::size_t count_letters(std::string_view key);
/// Whether it is a character of Chinese, or a kanji.
bool is_ideograph(char32_t code);

enum class End : bool { First, Last };
/// The letter at that end, past any that are `skipped`; or `no_letter`.
char32_t written_letter(std::string_view key, End end, std::u32string_view skipped = {});
/// What a letter counts as, unless it is one of the language's own.
Letter read_as_letter(char32_t code, const Language& language, End end);

bool in_script(char32_t code, const Language& language);

/// What Korean's standard change of the initial sound makes of a syllable, or `no_letter`.
Letter standard_change(Letter letter);

} // namespace whowins::words
