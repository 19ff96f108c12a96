// Cells and rows, for edge lists, word tables, contest input and every other format in columns.
#pragma once

#include "base/text/lines.hpp"
#include "base/text/strings.hpp"

#include <algorithm>
#include <vector>

namespace whowins::input {

/// Takes the text up to the first of the `separators`. A space stands first among them, if at all,
/// and then for every kind of space.
std::string_view take_cell(std::string_view& rest, std::string_view separators);
/// Takes the run of separators that `rest` starts with.
std::string_view take_separators(std::string_view& rest, std::string_view separators);

/// The first position outside double quotes that is `wanted`, or `npos`.
std::size_t find_unquoted(std::string_view line, auto wanted) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at)
    if (quoted ^= line[at] == '"'; !quoted && wanted(at))
      return at;
  return line.npos;
}

/// As a separator: any run of spaces, commas and semicolons.
inline constexpr char any_separator = '\1';

/// Whether the text starts with one of the `marks`, which have spaces between them.
bool starts_with_mark(std::string_view text, std::string_view marks);
/// Cuts off a comment that fills the line or follows a space. "C#" and "Room #1" hold none.
std::string_view without_comment(std::string_view line, std::string_view marks = "#");
void note_skipped(const text::Lines& lines, std::string_view as);

struct TableRow {
  std::size_t line = 0;
  std::vector<std::string> cells{};

  /// Empty beyond the end of the row.
  std::string_view cell(std::size_t index) const {
    return index < cells.size() ? cells[index] : std::string_view();
  }
  std::size_t filled() const {
    return cells.size() - std::ranges::count(cells, std::string_view());
  }
  /// The cells up to the last that is not empty.
  std::size_t extent() const {
    std::size_t count = cells.size();
    while (count > 0 && cells[count - 1].empty())
      --count;
    return count;
  }

  /// Splits `part`, which lies within the current line, with the quotes of RFC 4180. Unquoted cells
  /// are trimmed, and a tuple in round brackets is one cell. The separator ' ' stands for any run
  /// of spaces, and '\0' leaves it whole.
  void split(const text::Lines& lines, std::string_view part, char separator,
             bool has_quotes = true);
  /// "'a', 'b' and 3 more".
  std::string listed() const;
};

/// Extends the current line for as long as a quoted cell is open, up to 1 MiB.
void complete_row(text::Lines& lines, char separator);

/// The first of the `candidates` that `line` has outside quotes and tuples, or '\0'.
char guess_separator(std::string_view line, std::string_view candidates = "\t;,");

/// Digits, perhaps with the ".0" that spreadsheets add. Huge numbers are held at 10^18.
std::optional<std::uint64_t> natural(std::string_view word);
/// Any number, such as a weight.
bool is_number(std::string_view word);

} // namespace whowins::input
