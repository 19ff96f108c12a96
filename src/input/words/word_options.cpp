#include "input/words/word_options.hpp"

#include "base/text/code_points.hpp"
#include "input/words/word_formats.hpp"

namespace whowins::words {

WordOptions WordOptions::of(const input::Settings& settings) {
  const bool repeats = settings.has("no-dead-ends-repeated");
  const bool has_own_ends = settings.has("end-column") && !settings.has("sound-change");
  return {settings.has("rules") ? language_named(*settings.text("rules")) : nullptr,
          settings.text("column"),
          static_cast<std::size_t>(*settings.count("min-length")),
          settings.has("no-dead-ends") || repeats,
          settings.choice<WordFormat>("layout"),
          repeats,
          settings.count("max-length"),
          settings.text("match"),
          settings.list("without"),
          settings.has("reverse"),
          static_cast<std::size_t>(*settings.count("overlap")),
          {settings.text("start-column"), settings.text("end-column")},
          has_own_ends ? SoundChange::None : *settings.choice<SoundChange>("sound-change"),
          *settings.choice<Voicing>("voicing"),
          *settings.choice<SmallKana>("small-kana"),
          *settings.choice<LongVowel>("long-vowel"),
          input::given_layout(settings),
          settings.text("letters").value_or(""),
          settings.choice<Unit>("chain-by"),
          settings.text("reading-column")};
}

void read_word_files(input::Settings& settings) {
  for (const auto& [option, list] : {std::pair("exclude", "without"), {"played-file", "played"}}) {
    const std::optional<std::string> path = settings.text(option);
    if (!path)
      continue;
    text::Lines lines(text::Source::open(*path));
    lines.hold();
    // A file that the player has typed need not share the encoding of an old dictionary.
    const std::string_view bytes = lines.peek(WordEntries::most_bytes);
    if (const auto encoding = settings.text("encoding");
        encoding && text::valid_utf8_length(bytes) < bytes.size())
      lines.set_encoding(*encoding);
    WordEntries entries;
    read_plain_entries(lines, {}, entries);
    const std::vector<std::string> later = settings.list(list);
    settings.erase(option);
    settings.erase(list);
    for (EntryId entry = 0; entry < entries.size(); ++entry)
      settings.set(list, entries.spelling(entry));
    for (const std::string& word : later)
      settings.set(list, word);
  }
}

} // namespace whowins::words
