// Reads the words from one column of a table, once the sniffer has found where they are.
#include "base/text/strings.hpp"
#include "input/words/table_sniffer.hpp"
#include "input/words/word_formats.hpp"
#include "input/words/word_key.hpp"

#include <fmt/core.h>

namespace whowins::words {
namespace {

/// The rows that were skipped or were irregular, by cause.
struct RowTallies {
  NoteTally titles, comments, headers, empty, short_rows, marked;
};

void note_header_guess(const text::Lines& lines, const WordTable& table) {
  const std::string cell = text::quote(table.top.cell(table.word_column));
  lines.note({table.top.line}, table.has_header()
                                   ? "skipped " + cell + " as a header"
                                   : fmt::format("read {} as a word; if it is a header, give {}",
                                                 cell, lines.option("header", "yes")));
}

/// Throws `InputError` if the row is wider than the first, since its cells may then be shifted.
/// Between spaces, a number right after the word shows that they are not.
void require_width(const text::Lines& lines, const WordTable& table, const TableRow& row) {
  const TableRow& top = table.top;
  if (row.extent() > top.cells.size() &&
      (table.layout.separator != ' ' || !input::is_number(row.cell(table.word_column + 1))))
    lines.fail({row.line}, fmt::format("this row has {} cells, but line {} has {}: put a cell "
                                       "that holds a separator in double quotes",
                                       row.extent(), top.line, top.cells.size()));
}

ExtraCells extra_cells_of(const TableRow& row, const WordTable& table) {
  const auto cell = [&](std::size_t role) {
    return std::string(row.cell(table.given_columns[role]));
  };
  return {cell(1), cell(2), cell(3)};
}

RowTallies parse_rows(text::Lines& lines, const WordTable& table, const WordOptions& options,
                      WordEntries& entries) {
  const TableRow& top = table.top;
  const bool has_header = table.has_header();
  const bool has_extra_columns = options.has_extra_columns();
  // Where spaces were only guessed to separate the cells, some lines may be whole phrases.
  const bool allows_phrases = table.layout.separator == ' ' && !options.layout.separator;
  RowTallies tallies;
  lines.rewind_and_release();
  for (TableRow row; next_row(lines, table.layout, row, &tallies.comments);) {
    if (has_header && row.line == top.line)
      continue;
    if (row.line < top.line) {
      tallies.titles.add(row.line, lines.text());
    } else if (has_header && row.cells == top.cells) {
      tallies.headers.add(row.line, lines.text());
    } else if (allows_phrases && !has_cells(row)) {
      entries.add(lines, text::trim(lines.text()));
      if (has_extra_columns)
        entries.add_extra_cells({});
    } else {
      require_width(lines, table, row);
      const std::string_view cell = row.cell(table.word_column);
      if (cell.empty()) {
        tallies.empty.add(row.line, lines.text());
        continue;
      }
      if (row.cells.size() < top.extent())
        tallies.short_rows.add(row.line, lines.text());
      const std::string_view word = without_marks(cell);
      if (word.size() < cell.size())
        tallies.marked.add(row.line, cell);
      entries.add(lines, word);
      if (has_extra_columns)
        entries.add_extra_cells(extra_cells_of(row, table));
    }
  }
  return tallies;
}

void note_rows(const text::Lines& lines, const RowTallies& tallies) {
  tallies.titles.note(lines, "skipped", "line", "above the table");
  tallies.comments.note(lines, "skipped", "row", "as a comment");
  tallies.marked.note(lines, "read", "word", "without a bullet or a footnote mark");
  tallies.headers.note(lines, "skipped", "repeat", "of the header");
  tallies.empty.note(lines, "skipped", "row", "with nothing in the column");
  tallies.short_rows.note(lines, "read", "row", "with cells missing");
}

} // namespace

void read_column_entries(text::Lines& lines, const TableShape& shape, const WordOptions& options,
                         WordEntries& entries) {
  const std::optional<WordTable> table = sniff_table(lines, shape, options);
  if (!table)
    return;
  if (table->is_header_guessed)
    note_header_guess(lines, *table);
  note_rows(lines, parse_rows(lines, *table, options, entries));
}

} // namespace whowins::words
