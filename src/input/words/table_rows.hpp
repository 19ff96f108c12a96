// Splits the lines of a table of words into cells.
#pragma once

#include "input/table/layout.hpp"
#include "input/words/note_tally.hpp"

namespace whowins::words {

using input::TableRow;

/// Reads the next row that has a filled cell, and trims its cells. Returns false at the end.
/// Comments that look like rows are counted in `comments`.
bool next_row(text::Lines& lines, const input::Layout& layout, TableRow& row,
              NoteTally* comments = nullptr);
/// Returns up to `preview_lines` rows, and rewinds.
std::vector<TableRow> preview_rows(text::Lines& lines, const input::Layout& layout);

/// Whether `word` is in ideographs and `cell` in Latin letters, as pinyin is.
bool is_transcription(std::string_view word, std::string_view cell);
/// Whether a line that was split at spaces is a row of cells rather than one phrase.
bool has_cells(const TableRow& spaced);

} // namespace whowins::words
