#include "input/words/language_choice.hpp"

#include "base/text/code_points.hpp"
#include "input/words/word_key.hpp"
#include "input/words/word_letters.hpp"

#include <fmt/core.h>

#include <set>

namespace whowins::words {
namespace {

bool has_kana(std::string_view key) {
  while (!key.empty())
    if (in_script(text::take_first_code(key), *language_named("ja")))
      return true;
  return false;
}

} // namespace

void choose_rules(const WordEntries& entries, const text::Lines& file, WordOptions& options) {
  constexpr std::u32string_view ligatures = U"æœĳ";
  std::array<std::size_t, languages.size()> votes{};
  std::array<unsigned, ligatures.size()> ends_seen{}; // Bit 0: starts a word. Bit 1: ends one.
  std::size_t ideographic = 0;
  std::size_t with_kana = 0;
  std::string buffer;
  for (const EntryId entry : polled(entries.size())) {
    const std::string_view key = options.end_columns[0] && options.end_columns[1]
                                     ? word_key(entries.extra_cells(entry).end, buffer)
                                 : options.reading_column
                                     ? word_key(entries.extra_cells(entry).reading, buffer)
                                     : entries.key(entry);
    const char32_t first = written_letter(key, WordSide::First);
    const auto is_native = [first](const Language& language) { return in_script(first, language); };
    // A letter in none of the scripts votes for row 0, the plain rules.
    const std::size_t row =
        first < U'Ѐ' ? 0 : std::ranges::find_if(languages, is_native) - languages.begin();
    if (first != no_letter && ++votes[row % languages.size()] > entries.size() / 2 &&
        row % languages.size() > 0)
      break;
    ideographic += is_ideograph(first) ? 1 : 0;
    with_kana += first >= U'ぁ' && has_kana(key) ? 1 : 0;
    for (const WordSide side : {WordSide::First, WordSide::Last})
      if (const std::size_t at = ligatures.find(written_letter(key, side)); at != ligatures.npos)
        ends_seen[at] |= side == WordSide::First ? 1U : 2U;
  }
  options.rules = &languages[std::ranges::max_element(votes) - votes.begin()];
  if (options.rules == languages.data() && 2 * ideographic > votes[0] &&
      20 * with_kana > entries.size())
    file.fail({},
              fmt::format("most words start with kanji, whose sound is unknown. Name a column of "
                          "kana with {}; or give {} to play only the words in kana, or plain "
                          "to chain by characters",
                          file.option("reading-column"), file.option("rules", "ja")));
  for (std::size_t at = 0; at < ligatures.size() && options.rules == languages.data(); ++at)
    if (ends_seen[at] == 3)
      options.letters.append(options.letters.empty() ? "" : " ") += text::to_utf8(ligatures[at]);
}

std::string languages_that_differ(const WordEntries& entries) {
  std::set<char32_t> anywhere;
  std::set<char32_t> at_ends;
  for (const EntryId entry : polled(entries.size())) {
    for (std::string_view key = entries.key(entry); !key.empty();)
      if (const char32_t code = text::take_first_code(key); text::within(code, U'À', U'ɏ'))
        anywhere.insert(code);
    for (const WordSide side : {WordSide::First, WordSide::Last})
      if (const char32_t code = written_letter(entries.key(entry), side); anywhere.contains(code))
        at_ends.insert(code);
  }
  std::string codes;
  std::ptrdiff_t best = 1;
  for (const Language& language : languages) {
    const auto count_in = [&language](const std::set<char32_t>& seen) {
      return std::ranges::count_if(language.letters,
                                   [&](char32_t code) { return seen.contains(code); });
    };
    // A letter matters only at an end of a word, unless whole words are chained, as in Vietnamese.
    const bool is_candidate =
        language.chains_by_word
            ? anywhere.contains(U'ơ') || anywhere.contains(U'ư') || count_in(anywhere) > 2
            : count_in(at_ends) > 0;
    if (!is_candidate || count_in(anywhere) < best)
      continue;
    if (count_in(anywhere) > best)
      codes.clear();
    best = count_in(anywhere);
    codes.append(codes.empty() ? "" : " or ") += language.code;
  }
  return codes;
}

} // namespace whowins::words
