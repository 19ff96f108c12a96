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

struct Beside {
  std::string start{};
  std::string end{};
  std::string reading{};
};

/// What a file lists, in its order and whatever the rules: each spelling with its `word_key`.
class WordEntries {
public:
  static constexpr std::size_t most_entries = 20'000'000;
  static constexpr std::size_t most_entry_bytes = 1024;
  static constexpr std::size_t most_bytes = std::size_t{1} << 29U;

  WordEntries() = default;
  WordEntries(WordEntries&&) = delete; // The index points back here.

  /// Adds valid UTF-8 from the current line. Refuses it if it is damaged or passes a limit.
  void add(const text::Lines& lines, std::string_view spelling);
  /// Gives the last entry the cells of its table that are `Beside` it. All entries get them, or
  /// none.
  void add_beside(Beside cells) { beside_.push_back(std::move(cells)); }
  const Beside& beside(EntryId id) const { return beside_[id]; }
  /// Makes the keys anew.
  void respell(const Language& language);
  /// After the last `add`: keeps the first entry of each word, and notes the others.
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
  /// A spelling that is its own key is stored once.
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
  std::vector<Beside> beside_;
  // It stores each hash beside its entry, so that few probes have to compare the text.
  tsl::robin_set<EntryId, Hash, Equal, platform::HugePageAllocator<EntryId>, true> index_{
      0, Hash{{this}}, Equal{{this}}};
};

} // namespace whowins::words
