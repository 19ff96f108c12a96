#include "input/words/word_letters.hpp"

#include "base/text/code_points.hpp"

#include <utf8proc.h>

namespace whowins::words {
namespace {

bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

char32_t translated(char32_t code, std::u32string_view from, std::u32string_view to) {
  const std::size_t index = from.find(code);
  return index == std::u32string_view::npos ? code : to[index];
}

/// Returns the letter on one side of a ligature or a presentation form. Unicode decomposes all of
/// these except æ and œ.
char32_t ligature_part(char32_t code, WordSide side) {
  if (is_among(code, U"æǽœ"))
    return side == WordSide::Last ? U'e' : code == U'œ' ? U'o' : U'a';
  if (!text::within(code, U'ĳ', U'ǳ') && !text::within(code, U'\uFB00', U'\uFEFC') && code != U'և')
    return code;
  const std::string parts = text::unicode_mapped(
      text::to_utf8(code), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
  std::string_view rest = parts;
  return rest.empty()              ? code
         : side == WordSide::First ? text::take_first_code(rest)
                                   : text::take_last_code(rest);
}

Letter plain_letter(char32_t code, WordSide side) {
  if (code < 0x80)
    return code;
  // A stroke, a hook or a final form is a letter of its own to Unicode, and does not decompose.
  const char32_t base =
      translated(text::decomposed_base(ligature_part(code, side), text::Decomposition::Canonical),
                 U"ⱥƀɓȼƈđɗɖɇƒǥɠħıɨȷɉƙłŀƚɲøᵽƥɍŧⱦƭʉɏƴƶ\u05DA\u05DD\u05DF\u05E3\u05E5\u0671",
                 U"abbccdddefgghiijjklllnopprtttuyyz\u05DB\u05DE\u05E0\u05E4\u05E6\u0627");
  // Latin, Greek, Armenian, Hebrew and Arabic drop their marks. Elsewhere, as in й, they count.
  return base <= U'Ͽ' || text::within(base, U'ա', U'\u06FF') ? base : code;
}

} // namespace

bool is_letter(char32_t code) {
  if (text::within(code, U'a', U'z') || text::is_hangul_syllable(code))
    return true;
  // Unicode counts these as letters, but they serve as apostrophes, ordinal signs and the Arabic
  // tatweel, which only stretches a word.
  if (text::within(code, U'ʰ', U'˿') || code == U'ª' || code == U'º' || code == U'\u0640')
    return false;
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  return property.category >= UTF8PROC_CATEGORY_LU && property.category <= UTF8PROC_CATEGORY_LO &&
         !property.ignorable;
}

std::size_t count_letters(std::string_view key) {
  std::size_t count = 0;
  while (!key.empty())
    count += is_letter(text::take_first_code(key)) ? 1 : 0;
  return count;
}

bool is_ideograph(char32_t code) {
  return text::within(code, U'\u3400', U'\u9FFF') ||
         text::within(code, U'\U00020000', U'\U0003134F');
}

char32_t written_letter(std::string_view key, WordSide side, std::u32string_view skipped) {
  while (!key.empty())
    if (const char32_t code =
            side == WordSide::First ? text::take_first_code(key) : text::take_last_code(key);
        is_letter(code) && !is_among(code, skipped))
      return code;
  return no_letter;
}

Letter read_as_letter(char32_t code, const Language& language, WordSide side) {
  const Letter letter = language.keeps_marks ? text::as_hiragana(code) : plain_letter(code, side);
  for (std::size_t pair = 0; pair < language.alike.size(); pair += 2)
    if (language.alike[pair] == letter)
      return language.alike[pair + 1];
  return letter;
}

bool in_script(char32_t code, const Language& language) {
  for (std::size_t pair = 0; pair < language.script.size(); pair += 2)
    if (text::within(code, language.script[pair], language.script[pair + 1]))
      return true;
  return false;
}

Letter standard_change(Letter letter) {
  if (!text::is_hangul_syllable(letter))
    return no_letter;
  // Syllables are numbered by initial, then vowel, then final.
  constexpr char32_t per_vowel = U'개' - U'가';
  constexpr char32_t per_initial = U'까' - U'가';
  const char32_t rhyme = (letter - U'가') % per_initial;
  const char32_t without_final = letter - rhyme % per_vowel;
  if (is_among(without_final, U"랴려례료류리녀뇨뉴니"))
    return U'아' + rhyme;
  if (is_among(without_final, U"라래로뢰루르"))
    return U'나' + rhyme;
  return no_letter;
}

} // namespace whowins::words
