#include "input/words/word_entries.hpp"

#include "base/text/code_points.hpp"
#include "base/text/strings.hpp"
#include "input/words/note_tally.hpp"
#include "input/words/word_key.hpp"

#include <fmt/core.h>

namespace whowins::words {
namespace {

void refuse_damaged_entry(const text::Lines& lines, std::string_view spelling) {
  for (std::size_t at = 0; (at = spelling.find('\xC2', at)) != spelling.npos;)
    if (static_cast<unsigned char>(spelling[++at]) < 0xA0)
      lines.fail(lines.place(), "this holds a control character, as CP1252 does when it is read "
                                "as ISO-8859-1: check the encoding");
  if (text::printable(spelling) != spelling)
    lines.fail(lines.place(), fmt::format("{} holds a tab, a line break or a control character",
                                          text::quote(spelling)));
  if (spelling.find("\uFFFD") != std::string_view::npos)
    lines.fail(lines.place(),
               fmt::format("{} lost a character when its encoding was converted: convert the "
                           "original file to UTF-8 again",
                           text::quote(spelling)));
}

} // namespace

// A key is at most three times as long as its spelling, and `respell` may store a second one.
static_assert(7 * WordEntries::most_bytes <= UINT32_MAX);
static_assert(3 * WordEntries::most_entry_bytes <= UINT16_MAX);

void WordEntries::add(const text::Lines& lines, std::string_view spelling) {
  if (spelling.size() > most_entry_bytes)
    lines.fail(lines.place(), fmt::format("{} is longer than the limit of {} bytes for an entry",
                                          text::quote(spelling), most_entry_bytes));
  if (entries_.size() == most_entries)
    lines.fail(lines.place(),
               fmt::format("there are more entries than the limit of {}", most_entries));
  spelled_bytes_ += spelling.size();
  if (spelled_bytes_ > most_bytes)
    lines.fail(lines.place(),
               fmt::format("the entries take more than the limit of {} MiB", most_bytes >> 20U));
  // These are the bytes that can start a control character or U+FFFD.
  static constexpr text::ByteSet suspects([](unsigned char byte) {
    return byte < ' ' || byte == 0x7F || byte == 0xC2 || byte == 0xEF;
  });
  if (suspects.occurs_in(spelling))
    refuse_damaged_entry(lines, spelling);

  const std::string_view folded = word_key(spelling, key_buffer_);
  const std::uint32_t start = store(spelling);
  entries_.push_back({start, folded == spelling ? start : store(folded),
                      static_cast<std::uint16_t>(spelling.size()),
                      static_cast<std::uint16_t>(folded.size()),
                      static_cast<std::uint32_t>(lines.number())});
}

std::uint32_t WordEntries::store(std::string_view text) {
  const auto start = static_cast<std::uint32_t>(arena_.size());
  arena_ += text;
  return start;
}

void WordEntries::respell(const Language& language) {
  for (EntryId id = 0; !language.respellings.empty() && id < size(); ++id) {
    poll_deadline(100);
    if (const std::string respelled = word_key(spelling(id), language); respelled != key(id)) {
      entries_[id].key_start = store(respelled);
      entries_[id].key_bytes = static_cast<std::uint16_t>(respelled.size());
    }
  }
}

void WordEntries::merge_repeats(const text::Lines& lines) {
  index_.reserve(entries_.size());
  NoteTally repeats;
  EntryId kept = 0;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    poll_deadline(4);
    const Entry entry = entries_[kept] = entries_[index];
    if (!extra_cells_.empty())
      std::swap(extra_cells_[kept], extra_cells_[index]);
    if (index_.insert(kept).second)
      ++kept;
    else
      repeats.add(entry.line, spelling(kept));
  }
  entries_.resize(kept);
  repeats.note(lines, "merged", "repeat", "of an earlier word");
}

std::optional<EntryId> WordEntries::find(std::string_view key) const {
  const auto found = index_.find(key);
  return found == index_.end() ? std::nullopt : std::optional(*found);
}

} // namespace whowins::words
