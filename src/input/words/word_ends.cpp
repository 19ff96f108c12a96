#include "input/words/word_ends.hpp"

#include "base/text/code_points.hpp"
#include "input/words/word_key.hpp"

namespace whowins::words {
namespace {

constexpr Letter first_long_end = 0x110000;

bool is_small_kana(char32_t code) {
  return std::u32string_view(U"ぁぃぅぇぉゃゅょゎ").find(text::as_hiragana(code)) !=
         std::u32string_view::npos;
}

char32_t without_voicing(char32_t kana) {
  return text::decomposed_base(kana, text::Decomposition::Canonical);
}

char32_t vowel_of(char32_t kana) {
  const char32_t base =
      without_voicing(read_as_letter(kana, *language_named("ja"), WordSide::Last));
  for (const std::u32string_view row :
       {U"あかさたなはまやらわ", U"いきしちにひみりゐ", U"うくすつぬふむゆる",
        U"えけせてねへめれゑ", U"おこそとのほもよろを"})
    if (row.find(base) != row.npos)
      return row.front();
  return kana;
}

// Hangul syllables are numbered by initial, then vowel, then final.
constexpr char32_t syllables_per_initial = U'까' - U'가';

/// Returns a syllable's initial consonant, as the first syllable that has it, or else `no_letter`.
char32_t initial_of(char32_t code) {
  return text::is_hangul_syllable(code) ? code - (code - U'가') % syllables_per_initial : no_letter;
}

/// Changes a syllable's initial from `from` to `to`. Returns `no_letter` if it has another initial.
char32_t with_initial_changed(char32_t code, char32_t from, char32_t to) {
  return initial_of(code) == from ? code - from + to : no_letter;
}

std::string as_utf8(std::u32string_view codes) {
  std::string utf8;
  for (const char32_t code : codes)
    utf8 += text::to_utf8(code);
  return utf8;
}

} // namespace

WordEnds::WordEnds(const WordOptions& options) : options_(options) {
  options_.without.clear();
  const Language& language = *options.rules;
  options_.unit = options.unit.value_or(language.chains_by_word ? Unit::Words : Unit::Letters);
  if (language.code != "ko")
    options_.sound_change = SoundChange::None;
  if (language.code != "ja")
    std::tie(options_.voicing, options_.small_kana, options_.long_vowel) =
        std::tuple(Voicing::Keep, SmallKana::Large, LongVowel::Skip);
  const std::string own = as_utf8(language.letters) + ' ' + key_of_typed(options.letters, language);
  for (std::string_view rest = own; input::take_separators(rest, " ,"), !rest.empty();)
    own_letters_.emplace_back(input::take_cell(rest, " ,"));
  std::ranges::stable_sort(own_letters_, std::greater(), &std::string::size);
  is_one_plain_letter_ =
      options.overlap == 1 && own_letters_.empty() && !chains_by_word() &&
      options_.voicing == Voicing::Keep && options_.small_kana == SmallKana::Large &&
      options_.long_vowel == LongVowel::Skip && options_.sound_change != SoundChange::BothWays;
}

Letter WordEnds::intern(std::u32string letters) {
  if (letters.size() <= 1)
    return letters.empty() ? no_letter : letters.front();
  const auto [entry, is_new] = numbers_.emplace(letters, first_long_end + long_ends_.size());
  if (is_new)
    long_ends_.push_back(std::move(letters));
  return entry->second;
}

std::u32string WordEnds::letters_of(Letter end) const {
  return end < first_long_end ? std::u32string(1, end) : long_ends_[end - first_long_end];
}

Letter WordEnds::with_first(Letter end, Letter first) {
  return first == no_letter ? no_letter : intern(letters_of(end).replace(0, 1, 1, first));
}

WordEnds::Units WordEnds::letters_in(std::string_view key) const {
  Units letters;
  while (!key.empty()) {
    const auto own =
        std::ranges::find_if(own_letters_, [key](auto& each) { return key.starts_with(each); });
    if (own != own_letters_.end()) {
      key.remove_prefix(own->size());
      letters.emplace_back();
      for (std::string_view codes = *own; !codes.empty();)
        letters.back() += text::take_first_code(codes);
      continue;
    }
    const char32_t code = text::take_first_code(key);
    // Indic and Thai vowel signs are not letters, but they distinguish whole words.
    if (options_.small_kana == SmallKana::Join && is_small_kana(code) && !letters.empty())
      letters.back() += code;
    else if (is_letter(code) || (chains_by_word() && text::within(code, U'\u0900', U'\u0EFF')))
      letters.emplace_back(1, code);
  }
  return letters;
}

std::vector<std::string_view> WordEnds::words_in(std::string_view key) const {
  std::vector<std::string_view> words;
  while (input::take_separators(key, " -_"), !key.empty())
    if (const std::string_view word = input::take_cell(key, " -_"); count_letters(word) > 0)
      words.push_back(word);
  return words;
}

void WordEnds::trim_last(Units& letters) const {
  const std::size_t written = letters.size();
  while (!letters.empty() && letters.back().size() == 1 &&
         options_.rules->skipped_last.find(letters.back()[0]) != std::u32string_view::npos)
    letters.pop_back();
  if (options_.long_vowel == LongVowel::Vowel && !letters.empty() && letters.size() < written)
    letters.emplace_back(1, vowel_of(letters.back().back()));
  while (options_.small_kana == SmallKana::Skip && letters.size() > 1 &&
         is_small_kana(letters.back()[0]))
    letters.pop_back();
}

std::u32string WordEnds::canonical_letter(std::u32string letter, WordSide side) const {
  if (std::ranges::count(own_letters_, as_utf8(letter)) > 0)
    return letter;
  for (char32_t& code : letter) {
    code = options_.small_kana == SmallKana::Join && is_small_kana(code)
               ? text::as_hiragana(code)
               : read_as_letter(code, *options_.rules, side);
    if (options_.voicing == Voicing::Ignore)
      code = without_voicing(code);
  }
  return letter;
}

Letter WordEnds::end_of(std::string_view key, WordSide side) {
  const Language& language = *options_.rules;
  if (is_one_plain_letter_)
    return read_as_letter(
        written_letter(key, side,
                       side == WordSide::First ? language.skipped_first : language.skipped_last),
        language, side);

  Units units;
  if (chains_by_word()) {
    for (const std::string_view word : words_in(key)) {
      units.emplace_back();
      for (const std::u32string& letter : letters_in(word))
        units.back() += canonical_letter(letter, WordSide::First);
    }
  } else if (units = letters_in(key); side == WordSide::Last) {
    trim_last(units);
  } else {
    units.erase(units.begin(), std::ranges::find_if(units, [&](const std::u32string& letter) {
                  return language.skipped_first.find(letter) == std::u32string_view::npos;
                }));
  }
  if (units.size() < options_.overlap)
    return no_letter;
  std::u32string joined;
  for (const std::u32string& unit : std::span(units).subspan(
           side == WordSide::First ? 0 : units.size() - options_.overlap, options_.overlap))
    joined +=
        chains_by_word() ? (joined.empty() ? U"" : U" ") + unit : canonical_letter(unit, side);
  if (const char32_t initial = initial_of(joined.front());
      options_.sound_change == SoundChange::BothWays && (initial == U'라' || initial == U'나'))
    joined.front() = with_initial_changed(joined.front(), initial, U'아');
  return intern(std::move(joined));
}

std::size_t WordEnds::length_of(std::string_view key) const {
  return own_letters_.empty() ? count_letters(key) : letters_in(key).size();
}

bool WordEnds::is_one_end(std::string_view key) const {
  return (chains_by_word() ? words_in(key).size() : letters_in(key).size()) == options_.overlap;
}

Letter WordEnds::explicit_end(std::string_view key) {
  std::u32string letters;
  while (!key.empty())
    letters += text::as_hiragana(text::take_first_code(key));
  return intern(std::move(letters));
}

Letter WordEnds::left_by(Letter end) {
  if (end < first_long_end && options_.sound_change != SoundChange::Forced)
    return end;
  const std::u32string letters = letters_of(end);
  if (is_fatal(letters.back()))
    return letters.back();
  const Letter changed =
      options_.sound_change == SoundChange::Forced ? standard_change(letters.front()) : no_letter;
  return changed == no_letter ? end : with_first(end, changed);
}

Letter WordEnds::alias_of(Letter end) {
  const char32_t first = letters_of(end).front();
  if (options_.sound_change == SoundChange::Extended)
    return with_first(end, with_initial_changed(first, U'나', U'아'));
  return options_.sound_change == SoundChange::Optional ? with_first(end, standard_change(first))
                                                        : no_letter;
}

Letter WordEnds::detour_of(Letter end) {
  if (options_.sound_change != SoundChange::Extended)
    return no_letter;
  return with_first(end, with_initial_changed(letters_of(end).front(), U'라', U'나'));
}

} // namespace whowins::words
