#include "input/words/word_key.hpp"

#include "base/text/code_points.hpp"
#include "base/text/error.hpp"
#include "input/table/table.hpp"

#include <utf8proc.h>

#include <utility>

namespace whowins::words {
namespace {

/// Maps full-width and half-width forms to the ordinary ones, and every space to U+0020. NFKC would
/// go too far: it spells ™ as TM, and turns a lone jamo into one that composes with its neighbours.
char32_t of_ordinary_width(char32_t code) {
  if (code == U'゛' || code == U'゜') // The full-width forms of the half-width voicing marks.
    return code - U'゛' + U'\u3099';
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  if (property.category == UTF8PROC_CATEGORY_ZS)
    return U' ';
  if (property.decomp_type != UTF8PROC_DECOMP_TYPE_WIDE &&
      property.decomp_type != UTF8PROC_DECOMP_TYPE_NARROW)
    return code;
  if (text::within(code, U'ﾡ', U'ﾾ'))
    return code - U'ﾡ' + U'ㄱ';
  if (text::within(code, U'ￂ', U'ￜ')) // Each block of eight code points has six vowels.
    return (code - U'ￂ') / 8 * 6 + (code - U'ￂ') % 8 + U'ㅏ';
  return code == U'￣' ? U'¯' : text::decomposed_base(code, text::Decomposition::Compatible);
}

/// Whether the mark leaves the word the same: stress on a Cyrillic vowel, or a second dot on an i.
bool is_ignored_mark(char32_t before, char32_t mark) {
  constexpr std::u32string_view vowels = U"аеёиоуыэюяіїєАЕЁИОУЫЭЮЯІЇЄ";
  return mark == U'\u0307' ? before == U'i' || before == U'I'
                           : mark == U'\u0301' && vowels.find(before) != vowels.npos;
}

} // namespace

std::string word_key(std::string_view spelling) {
  std::string key;
  bool has_marks = false;
  for (char32_t before = 0; !spelling.empty();) {
    const char32_t written = of_ordinary_width(text::take_first_code(spelling));
    const char32_t code = written == U'İ' ? U'i' : written;
    if (is_ignored_mark(std::exchange(before, code), code))
      continue;
    has_marks |= utf8proc_get_property(static_cast<utf8proc_int32_t>(code))->combining_class != 0;
    key += text::to_utf8(code);
  }
  if (has_marks) // Folding turns one Greek mark into a letter, so marks must be in order first.
    key = text::unicode_mapped(key, UTF8PROC_DECOMPOSE);
  return text::unicode_mapped(text::trim(key), UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string_view word_key(std::string_view spelling, std::string& buffer) {
  bool has_capitals = false;
  bool has_spaces = false;
  for (std::string_view rest = spelling; !rest.empty();) {
    const char32_t code = text::take_first_code(rest);
    if (code >= 0x80 && !text::is_hangul_syllable(code))
      return buffer = word_key(spelling);
    has_capitals |= text::within(code, U'A', U'Z');
    has_spaces |= code <= U' ';
  }
  if (has_spaces)
    spelling = text::trim(spelling);
  if (has_capitals)
    return buffer = text::ascii_lower(spelling);
  return spelling;
}

std::string_view without_marks(std::string_view entry) {
  if (!entry.empty() && std::string_view("-*+\xC2\xE2").find(entry.front()) != entry.npos)
    for (const std::string_view bullet :
         {"- ", "* ", "+ ", "– ", "— ", "· ", "•", "◦", "▪", "‣", "●"})
      if (entry.starts_with(bullet) && entry.size() > bullet.size())
        entry = text::trim(entry.substr(bullet.size()));
  for (std::size_t open = 0;
       entry.ends_with(']') && (open = entry.rfind('[')) != entry.npos && open > 0;) {
    const std::string_view mark = entry.substr(open + 1, entry.size() - open - 2);
    if (mark.empty() ||
        (mark.size() > 2 && !text::is_digit(mark.back()) && !mark.ends_with(" needed")))
      break;
    entry = text::trim(entry.substr(0, open));
  }
  return entry;
}

// Respellings are applied before case folding, for those of a capital such as the Turkish I, and
// again after it, for those that hold in either case.
std::string word_key(std::string_view spelling, const Language& language) {
  const auto respelled = [&language](std::string_view written) {
    std::string result(written);
    for (std::string_view rest = language.respellings; !rest.empty();
         input::take_separators(rest, " ")) {
      const std::string_view from = input::take_cell(rest, " ");
      input::take_separators(rest, " ");
      result = text::replaced(result, from, input::take_cell(rest, " "));
    }
    return result;
  };
  std::string buffer;
  return respelled(word_key(respelled(text::composed(spelling, buffer))));
}

std::string key_of_typed(std::string_view typed, const Language& language) {
  if (text::valid_utf8_length(typed) < typed.size())
    throw InputError("what was typed is not UTF-8: check the terminal's encoding");
  return word_key(typed, language);
}

} // namespace whowins::words
