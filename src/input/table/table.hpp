// Cells and rows, for edge lists, word tables, contest input and every other format in columns.
#pragma once

#include "base/text/lines.hpp"
#include "base/text/strings.hpp"

#include <algorithm>
#include <vector>

namespace whowins::input {

/// Removes and returns the start of `rest`, up to the first of the `separators`. If these include a
/// space, it must come first, and it matches every kind of white space.
std::string_view take_cell(std::string_view& rest, std::string_view separators);
/// Removes and returns the run of separators that `rest` starts with.
std::string_view take_separators(std::string_view& rest, std::string_view separators);

/// The first index outside double quotes for which `wanted` returns true, or `npos`.
std::size_t find_unquoted(std::string_view line, auto wanted) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at)
    if (quoted ^= line[at] == '"'; !quoted && wanted(at))
      return at;
  return line.npos;
}

/// A special separator that matches any run of spaces, commas and semicolons.
inline constexpr char any_separator = '\1';

/// Whether the text starts with one of the `marks`, which have spaces between them.
bool starts_with_mark(std::string_view text, std::string_view marks);
/// Cuts off a comment that fills the line or follows a space. "C#" and "Room #1" have no comment.
std::string_view without_comment(std::string_view line, std::string_view marks = "#");
/// Tells the user that the current line was skipped; `as` is "a title", for example.
void note_skipped(const text::Lines& lines, std::string_view as);

struct TableRow {
  std::size_t line = 0;
  std::vector<std::string> cells{};

  /// The cell at `index`, or an empty one beyond the end of the row.
  std::string_view cell(std::size_t index) const {
    return index < cells.size() ? cells[index] : std::string_view();
  }
  std::size_t filled() const {
    return cells.size() - std::ranges::count(cells, std::string_view());
  }
  /// The number of cells, not counting empty ones at the end.
  std::size_t extent() const {
    std::size_t count = cells.size();
    while (count > 0 && cells[count - 1].empty())
      --count;
    return count;
  }

  /// Splits `part`, which lies within the current line, into cells, with quoting as in RFC 4180.
  /// Unquoted cells are trimmed, and a tuple in round brackets is one cell. The separator ' '
  /// matches any run of spaces, and '\0' makes a single cell.
  void split(const text::Lines& lines, std::string_view part, char separator,
             bool has_quotes = true);
  /// The cells for a message, as in "'a', 'b' and 3 more".
  std::string listed() const;
};

/// Extends the current line for as long as a quoted cell is open, up to 1 MiB.
void complete_row(text::Lines& lines, char separator);

/// The first of the `candidates` that `line` has outside quotes and tuples, or '\0'.
char guess_separator(std::string_view line, std::string_view candidates = "\t;,");

/// Parses digits, perhaps with the ".0" that spreadsheets add. The value is capped at 10^18.
std::optional<std::uint64_t> natural(std::string_view word);
/// Whether the word is a decimal number, which may be negative or have a fraction or an exponent.
bool is_number(std::string_view word);

} // namespace whowins::input
