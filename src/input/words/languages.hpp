// The rules of word chain in each language, as a table. docs/word-lists.md names the source of each
// alphabet.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace whowins::words {

struct Language {
  std::string_view code;
  std::string_view name; ///< In the language itself.
  /// The language's *own letters*, separated by spaces. Each counts as a distinct letter, keeps its
  /// diacritics, and may be several characters long.
  std::u32string_view letters{};
  /// Ranges of code points, as pairs of first and last. These rules are the default for a list in
  /// which most words start within them.
  std::u32string_view script{};
  /// Whether a word with an end outside the script is left out.
  bool is_confined = false;
  /// Whether letters that differ in an accent, a stroke or a final form are distinct.
  bool keeps_marks = false;
  bool chains_by_word = false;
  /// Pairs of a letter and the one that it counts as.
  std::u32string_view alike{};
  /// The letters that are passed over at the start of a word, and at its end.
  std::u32string_view skipped_first{};
  std::u32string_view skipped_last{};
  /// Pairs of ways to type the same text, all separated by spaces. The second replaces the first.
  std::string_view respellings{};
  /// The *fatal letter*, if any: whoever says a word that ends on it loses.
  char32_t fatal = 0;
};

inline constexpr auto languages = std::to_array<Language>({
    {.code = "plain", .name = "English, and most others"},
    {.code = "ko",
     .name = "한국어",
     .script = U"가힣ㄱㆎ",
     .is_confined = true,
     .keeps_marks = true},
    {.code = "ja",
     .name = "日本語",
     .script = U"ぁゖァヺ",
     .is_confined = true,
     .keeps_marks = true,
     .alike = U"ぁあぃいぅうぇえぉおっつゃやゅゆょよゎわゕかゖけ"
              U"ㇰくㇱしㇲすㇳとㇴぬㇵはㇶひㇷふㇸへㇹほㇺむㇻらㇼりㇽるㇾれㇿろ",
     .skipped_last = U"ー",
     .fatal = U'ん'},
    {.code = "ru",
     .name = "Русский",
     .script = U"Ѐԯ",
     .is_confined = true,
     .keeps_marks = true,
     .alike = U"ёеѐеѝи",
     .skipped_last = U"ьъы"},
    {.code = "arabic",
     .name = "العربية، فارسی",
     .script = U"\u0620\u06FF",
     .alike = U"\u064A\u06CC\u0643\u06A9",
     .respellings = "\u064A \u06CC \u0643 \u06A9"},
    {.code = "cs", .name = "Čeština", .letters = U"č ch ř š ž"},
    {.code = "da", .name = "Dansk", .letters = U"æ ø å"},
    {.code = "es", .name = "Español", .letters = U"ñ"},
    {.code = "fi", .name = "Suomi", .letters = U"å ä ö"},
    {.code = "hu", .name = "Magyar", .letters = U"á cs dz dzs é gy í ly ny ó ö ő sz ty ú ü ű zs"},
    {.code = "no", .name = "Norsk", .letters = U"æ ø å"},
    {.code = "pl", .name = "Polski", .letters = U"ą ć ę ł ń ó ś ź ż"},
    {.code = "sk", .name = "Slovenčina", .letters = U"ä č ď ch ľ ň ô š ť ž"},
    {.code = "sv", .name = "Svenska", .letters = U"å ä ö"},
    {.code = "th",
     .name = "ไทย",
     .script = U"\u0E01\u0E4E",
     .skipped_first = U"เแโใไ",
     .skipped_last = U"ะาำๅๆฯ"},
    {.code = "tr", .name = "Türkçe", .letters = U"ç ğ ı ö ş ü", .respellings = "I ı"},
    {.code = "vi",
     .name = "Tiếng Việt",
     .letters = U"ă â đ ê ô ơ ư",
     .keeps_marks = true,
     .chains_by_word = true,
     .respellings = "óa oá òa oà ỏa oả õa oã ọa oạ óe oé òe oè ỏe oẻ õe oẽ ọe oẹ "
                    "úy uý ùy uỳ ủy uỷ ũy uỹ ụy uỵ"},
});

constexpr const Language* language_named(std::string_view code) {
  return &*std::ranges::find(languages, code, &Language::code);
}

/// One field of every language, joined with '|' as the choices of an option.
template <std::string_view Language::* Field>
inline constexpr auto language_choices = [] {
  std::array<char, 256> joined{};
  std::size_t size = 0;
  for (const Language& language : languages) {
    for (const char c : language.*Field)
      joined[size++] = c;
    joined[size++] = '|';
  }
  joined[size - 1] = '\0';
  return joined;
}();

} // namespace whowins::words
