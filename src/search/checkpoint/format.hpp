// Reads and writes the lines and the checksum of a checkpoint. docs/internals/checkpoint-formats.md
// specifies the format.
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

/// Reads a checkpoint line by line: a word, and then numbers. Malformed text throws `InputError`.
class LineReader {
public:
  /// Reads the line that names the format, which may be version 1 or 2, and advances to the next.
  explicit LineReader(text::Lines& lines);

  std::string_view line() const { return line_; }
  std::string_view word() const { return line_.substr(0, line_.find(' ')); }
  /// Whether the current line is the checksum, which has then been verified.
  bool at_end() const { return line_.starts_with("checksum"); }
  void next_line();

  bool has_numbers() const { return !arguments_.empty(); }
  template <std::size_t Count>
  std::array<std::uint32_t, Count> next_numbers() {
    std::array<std::uint32_t, Count> values{};
    std::ranges::generate(values, [this] { return next_number(); });
    return values;
  }
  /// Reads the rest of the line, which must be exactly `Count` numbers.
  template <std::size_t Count>
  std::array<std::uint32_t, Count> numbers() {
    const auto values = next_numbers<Count>();
    require(!has_numbers(), "a line has too many fields");
    return values;
  }

  void require(bool holds, std::string_view cause) const;
  const Deadline& deadline() const { return lines_.deadline(); }

private:
  bool advance();
  std::uint32_t next_number();

  text::Lines& lines_;
  std::string_view line_;
  std::string_view arguments_;
  XXH3_state_t checksum_{};
};

/// One part of a checkpoint: the position from which a search started, or the engine's cache. Both
/// are null for a position that this release would not search.
struct StoredPart {
  std::unique_ptr<search::PortableCursor> root{};
  std::unique_ptr<SavedCache> cache{};
};
/// Reads the part that starts on the reader's line, and stops on the line after it.
using ReadPart = StoredPart (*)(LineReader&);

/// Writes the heading, which starts with `first_line`, the lines of `body`, and the checksum.
void write(std::string heading, const std::function<void(const search::LineSink&)>& body,
           const platform::Sink& sink);

/// Serialises a position for another process, as a checkpoint without heading or records.
std::string encode(const search::PortableCursor& position);
std::unique_ptr<Cursor> decode(const std::string& text, ReadPart read_part);

} // namespace whowins::checkpoint
