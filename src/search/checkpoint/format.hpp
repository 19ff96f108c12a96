// The text of a checkpoint, as docs/internals/checkpoint-formats.md specifies it.
#pragma once

#include "base/platform/output_file.hpp"
#include "base/text/lines.hpp"
#include "search/checkpoint/saved_cache.hpp"

#include <algorithm>
#include <array>
#include <memory>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace whowins::checkpoint {

inline constexpr std::string_view first_line = "whowins-checkpoint 2";

/// Reads a line at a time: a word, and its numbers. Faults throw `InputError`.
class LineReader {
public:
  /// Reads the line that names the format, which may be version 1 or 2, and stands on the next.
  explicit LineReader(text::Lines& lines);

  std::string_view line() const { return line_; }
  std::string_view word() const { return line_.substr(0, line_.find(' ')); }
  /// Whether it stands on the checksum, which it has then verified.
  bool at_end() const { return line_.starts_with("checksum"); }
  void next_line();

  bool has_numbers() const { return !arguments_.empty(); }
  template <std::size_t Count>
  std::array<std::uint32_t, Count> next_numbers() {
    std::array<std::uint32_t, Count> values{};
    std::ranges::generate(values, [this] { return next_number(); });
    return values;
  }
  /// The rest of the line.
  template <std::size_t Count>
  std::array<std::uint32_t, Count> numbers() {
    const auto values = next_numbers<Count>();
    require(!has_numbers(), "a line is too long");
    return values;
  }

  void require(bool holds, std::string_view fault) const;
  const Deadline& deadline() const { return lines_.deadline(); }

private:
  bool advance();
  std::uint32_t next_number();

  text::Lines& lines_;
  std::string_view line_;
  std::string_view arguments_;
  XXH3_state_t sum_{};
};

/// What an engine stores: a position that a search has started from, or an engine's cache. A
/// position that this release would not search is read as neither.
struct StoredPart {
  std::unique_ptr<search::PortableCursor> root{};
  std::unique_ptr<SavedCache> cache{};
};
/// Reads the part that starts on the reader's line, and stops on the line after it.
using ReadPart = StoredPart (*)(LineReader&);

/// Writes the heading, which starts with `first_line`, the lines of `body`, and the checksum.
void write(std::string heading, const std::function<void(const search::LineSink&)>& body,
           const platform::Sink& sink);

/// A position as a checkpoint without heading or records, for another process.
std::string encode(const search::PortableCursor& position);
std::unique_ptr<Cursor> decode(const std::string& text, ReadPart read_part);

} // namespace whowins::checkpoint
