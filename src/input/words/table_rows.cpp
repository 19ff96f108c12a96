#include "input/words/table_rows.hpp"

#include "base/text/code_points.hpp"
#include "base/text/strings.hpp"
#include "input/words/word_formats.hpp"
#include "input/words/word_letters.hpp"

#include <algorithm>

namespace whowins::words {
namespace {

/// Joins the neighbouring words of a line that was split at spaces, so that only numbers and
/// transcriptions start new cells: "10. sea lion" has two.
void join_phrases(std::vector<std::string>& cells) {
  const auto are_words = [](auto& a, auto& b) {
    return !input::is_number(a) && !input::is_number(b) && !is_transcription(a, b);
  };
  for (auto at = cells.begin();
       (at = std::adjacent_find(at, cells.end(), are_words)) != cells.end(); cells.erase(at + 1))
    *at += ' ' + at[1];
}

} // namespace

bool is_transcription(std::string_view word, std::string_view cell) {
  return is_ideograph(written_letter(word, WordSide::First)) &&
         text::within(written_letter(cell, WordSide::First), U'A', U'ɏ');
}

bool has_cells(const TableRow& spaced) {
  return std::ranges::any_of(spaced.cells, input::is_number) ||
         is_transcription(spaced.cell(0), spaced.cell(1));
}

bool next_row(text::Lines& lines, const input::Layout& layout, TableRow& row, NoteTally* comments) {
  const char separator = layout.separator;
  do {
    if (!next_entry_line(lines, layout.comments, comments))
      return false;
    input::complete_row(lines, separator);
    require_utf8(lines, lines.text());
    row.split(lines, lines.text(), separator);
    for (std::string& cell : row.cells)
      if (const std::string_view trimmed = text::trim(cell); trimmed.size() < cell.size())
        cell = std::string(trimmed);
  } while (row.filled() == 0);
  if (separator == ' ' && has_cells(row))
    join_phrases(row.cells);
  return true;
}

std::vector<TableRow> preview_rows(text::Lines& lines, const input::Layout& layout) {
  std::vector<TableRow> rows;
  for (TableRow row; rows.size() < preview_lines && next_row(lines, layout, row);)
    rows.push_back(row);
  lines.rewind();
  return rows;
}

} // namespace whowins::words
