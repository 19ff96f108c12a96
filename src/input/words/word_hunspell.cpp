// Reads Hunspell dictionaries. The library cannot list the stems, so the .dic file is parsed here,
// and the library only says which stems are words by themselves.
#include "input/words/note_tally.hpp"
#include "input/words/word_formats.hpp"

#include "base/platform/files_read.hpp"
#include "base/text/code_points.hpp"

#include <hunspell/hunspell.h>

#include <filesystem>
#include <memory>
#include <mutex>

namespace whowins::words {
namespace {

std::filesystem::path affix_path(const text::Lines& lines) {
  return std::filesystem::path(lines.name()).replace_extension(".aff");
}

/// Copies the stem, which ends where the flags or the morphological fields start: at an unescaped
/// slash, at a tab, or at a field name such as " po:".
void take_hunspell_stem(std::string_view line, std::string& stem) {
  stem.clear();
  for (; !line.empty() && line.front() != '/' && line.front() != '\t'; line.remove_prefix(1)) {
    if (line.size() > 3 && line[0] == ' ' && line[3] == ':')
      break;
    if (line.starts_with("\\/"))
      line.remove_prefix(1);
    stem += line.front();
  }
}

/// Wraps Hunspell's C interface, which works whichever C++ standard library it was built with.
class SpellChecker {
public:
  explicit SpellChecker(const text::Lines& lines)
      : hunspell_(Hunspell_create(affix_path(lines).string().c_str(), lines.name().c_str()),
                  Hunspell_destroy) {
    platform::FilesRead::record(affix_path(lines).string());
  }

  std::string encoding() const {
    const std::string name = Hunspell_get_dic_encoding(hunspell_.get());
    return name == "microsoft-cp1251" ? "CP1251" : name == "TIS620-2533" ? "TIS-620" : name;
  }

  bool accepts(std::string_view stem) {
    std::string encoded;
    return encoder_.convert(stem, encoded) && Hunspell_spell(hunspell_.get(), encoded.c_str()) != 0;
  }

private:
  /// Hunspell's instances share a reference-counted table, so only one may exist at a time.
  static inline std::mutex mutex;
  std::scoped_lock<std::mutex> lock_{mutex};
  std::unique_ptr<Hunhandle, void (*)(Hunhandle*)> hunspell_;
  text::Converter encoder_{"UTF-8", encoding()};
};

} // namespace

std::optional<WordFormat> hunspell_format(const text::Lines& lines,
                                          std::span<const std::string> preview) {
  if (lines.has_extension(".dic")) {
    std::error_code absent;
    const bool has_affixes = lines.is_file() && lines.name().ends_with(".dic") &&
                             std::filesystem::is_regular_file(affix_path(lines), absent);
    return has_affixes ? WordFormat::HunspellAffixes : WordFormat::Hunspell;
  }
  const auto count =
      preview.empty() ? std::nullopt : input::natural(input::without_comment(preview[0]));
  const std::size_t flagged =
      std::ranges::count_if(preview, [](auto& line) { return line.find('/') != line.npos; });
  const bool fits =
      count && flagged > 0 && (*count + 1 >= preview.size() || 5 * flagged >= preview.size());
  return fits ? std::optional(WordFormat::Hunspell) : std::nullopt;
}

void read_hunspell_entries(text::Lines& lines, bool has_affixes, WordEntries& entries) {
  std::optional<SpellChecker> checker;
  if (has_affixes) {
    // The library allocates by the count on the first line, and reads nothing without one.
    const auto count =
        lines.next() ? std::strtoull(std::string(lines.text()).c_str(), nullptr, 10) : 0;
    std::error_code absent;
    if (!lines.is_file() || !std::filesystem::is_regular_file(affix_path(lines), absent))
      lines.fail({}, "the .aff file of the same name is missing: put it in the same folder");
    if (count == 0 || count > WordEntries::most_entries)
      lines.fail(fmt::format("the first line must be the number of words, from 1 to {}",
                             WordEntries::most_entries));
    lines.set_encoding(checker.emplace(lines).encoding());
  }
  lines.rewind_and_release();
  std::string stem;
  NoteTally remarks, flagged, rejected;
  for (bool first = true; next_entry_line(lines, "#");) {
    const std::string_view line = input::without_comment(text::trim(lines.text()));
    if (std::exchange(first, false) && (has_affixes || input::natural(line)))
      continue;
    if (lines.text().starts_with('\t') || line.starts_with('/')) {
      remarks.add(lines.number(), line);
      continue;
    }
    take_hunspell_stem(line, stem);
    if (text::valid_utf8_length(stem) < stem.size()) // Flags may be any bytes.
      require_utf8(lines, line);
    if (checker && !checker->accepts(text::trim(stem))) {
      rejected.add(lines.number(), line);
      continue;
    }
    if (std::ranges::count(line, '/') > std::ranges::count(stem, '/'))
      flagged.add(lines.number(), line.substr(0, text::valid_utf8_length(line)));
    entries.add(lines, text::trim(stem));
  }
  remarks.note(lines, "skipped", "line", "starting with a tab or a slash");
  rejected.note(lines, "skipped", "stem", "that Hunspell does not accept as a word");
  flagged.note(lines, "read", "Hunspell stem",
               has_affixes ? "whose affixes are not expanded"
                           : "whose flags mean nothing without the .aff file");
}

} // namespace whowins::words
