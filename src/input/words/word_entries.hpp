#pragma once

#include "base/platform/pages.hpp"
#include "base/text/lines.hpp"
#include "input/words/languages.hpp"

#include <tsl/robin_set.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::words {

using EntryId = std::uint32_t;

/// The cells of an entry in the start, end and reading columns of its table.
struct ExtraCells {
  std::string start{};
  std::string end{};
  std::string reading{};
};

/// The *entries* of a file, in its order and before the rules leave any out. Each has its spelling
/// and its `word_key`.
class WordEntries {
public:
  static constexpr std::size_t most_entries = 20'000'000;
  static constexpr std::size_t most_entry_bytes = 1024;
  static constexpr std::size_t most_bytes = std::size_t{1} << 29U;

  WordEntries() = default;
  WordEntries(WordEntries&&) = delete; // The index points back here.

  /// Adds an entry of the current line, which must be valid UTF-8. Throws `InputError` if it has a
  /// control or replacement character, or exceeds a limit.
  void add(const text::Lines& lines, std::string_view spelling);
  /// Attaches the cells to the last entry. This must be called for all entries or for none.
  void add_extra_cells(ExtraCells cells) { extra_cells_.push_back(std::move(cells)); }
  const ExtraCells& extra_cells(EntryId id) const { return extra_cells_[id]; }
  /// Recomputes the keys with the language's respellings.
  void respell(const Language& language);
  /// Keeps the first entry with each key, notes the others, and builds the index for `find`. No
  /// entry may be added afterwards.
  void merge_repeats(const text::Lines& lines);
  std::optional<EntryId> find(std::string_view key) const;

  EntryId size() const { return static_cast<EntryId>(entries_.size()); }
  std::size_t line(EntryId id) const { return entries_[id].line; }
  std::string_view spelling(EntryId id) const {
    return {arena_.data() + entries_[id].spelling_start, entries_[id].spelling_bytes};
  }
  std::string_view key(EntryId id) const {
    return {arena_.data() + entries_[id].key_start, entries_[id].key_bytes};
  }

private:
  /// The starts are offsets in `arena_`. A spelling that equals its key is stored only once.
  struct Entry {
    std::uint32_t spelling_start;
    std::uint32_t key_start;
    std::uint16_t spelling_bytes;
    std::uint16_t key_bytes;
    std::uint32_t line;
  };

  /// Hashes and compares entries by their keys, so that the index need hold only their numbers.
  struct ByKey {
    using is_transparent = void;
    const WordEntries* entries;

    std::string_view key(EntryId id) const { return entries->key(id); }
    static std::string_view key(std::string_view text) { return text; }
  };
  struct Hash : ByKey {
    std::size_t operator()(auto word) const { return std::hash<std::string_view>{}(key(word)); }
  };
  struct Equal : ByKey {
    bool operator()(auto one, auto other) const { return key(one) == key(other); }
  };

  std::uint32_t store(std::string_view text);

  std::string arena_;
  std::string key_buffer_;
  std::size_t spelled_bytes_ = 0;
  std::vector<Entry> entries_;
  std::vector<ExtraCells> extra_cells_;
  // The set stores each hash beside its entry, so that few probes have to compare the text.
  tsl::robin_set<EntryId, Hash, Equal, platform::HugePageAllocator<EntryId>, true> index_{
      0, Hash{{this}}, Equal{{this}}};
};

} // namespace whowins::words
