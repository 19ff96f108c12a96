// Classifies characters, and reads the letter at either side of a word as a language does. Each
// `key` is a `word_key`.
#pragma once

#include "input/words/languages.hpp"

#include <span>
#include <string>

namespace whowins::words {

/// A code point, as the rules read it.
using Letter = char32_t;
inline constexpr Letter no_letter = 0;

/// Digits, symbols, spaces, punctuation and combining marks are not letters.
bool is_letter(char32_t code);
std::size_t count_letters(std::string_view key);
/// Whether the code point is a Chinese character or a kanji.
bool is_ideograph(char32_t code);

enum class WordSide : bool { First, Last };
/// Returns the outermost letter on that side that is not among the `skipped`, or `no_letter`.
char32_t written_letter(std::string_view key, WordSide side, std::u32string_view skipped = {});
/// Returns the letter that `code` counts as. The caller must handle the language's own letters.
Letter read_as_letter(char32_t code, const Language& language, WordSide side);

bool in_script(char32_t code, const Language& language);

/// Applies the standard Korean *sound change* (두음 법칙) to a syllable, so that 력 becomes 역.
/// Returns `no_letter` if the syllable does not change.
Letter standard_change(Letter letter);

} // namespace whowins::words
