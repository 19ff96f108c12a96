#include "base/text/code_points.hpp"
#include "base/text/strings.hpp"
#include "input/words/tally.hpp"
#include "input/words/word_formats.hpp"
#include "input/words/word_key.hpp"
#include "input/words/word_letters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <span>

namespace whowins::words {
namespace {

using TableRow = input::TableRow;
using TableRows = std::span<const TableRow>;

template <class Measure>
std::size_t median_of_rows(TableRows rows, Measure measure) {
  std::vector<std::size_t> values;
  for (const TableRow& row : rows)
    values.push_back(std::invoke(measure, row));
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// A header has a usual name in it, or a name above a column of numbers.
bool names_columns(const TableRow& top, TableRows below) {
  for (std::size_t index = 0; index < top.cells.size(); ++index) {
    const auto is_name = [index](const TableRow& row) {
      return count_letters(word_key(row.cell(index))) > 0;
    };
    const auto is_filled = [index](const TableRow& row) { return !row.cell(index).empty(); };
    if (is_usual_header(top.cells[index]) ||
        (is_name(top) && std::ranges::none_of(below, is_name) &&
         2 * std::ranges::count_if(below, is_filled) > std::ssize(below)))
      return true;
  }
  return false;
}

/// A title has too few cells, or fills only its first, or names groups of columns above the header.
bool is_table_title(const TableRow& row, TableRows below) {
  const TableRows rows(&row, below.size() + 1);
  return row.cells.size() < median_of_rows(
                                rows, [](const auto& each) { return each.cells.size(); }) ||
         (row.extent() == 1 && median_of_rows(rows, &TableRow::filled) > 1) ||
         (!below.empty() && row.filled() < below[0].filled() && !names_columns(row, below) &&
          names_columns(below[0], below.subspan(1)));
}

/// Whether the cell is pinyin or the like, after a word in ideographs.
bool is_transcription(std::string_view word, std::string_view cell) {
  return is_ideograph(written_letter(word, End::First)) &&
         text::within(written_letter(cell, End::First), U'A', U'ɏ');
}

/// Where only spaces part the cells, it is numbers and scripts that do: "10. sea lion" has two.
void join_phrases(std::vector<std::string>& cells) {
  const auto are_words = [](auto& a, auto& b) {
    return !input::is_number(a) && !input::is_number(b) && !is_transcription(a, b);
  };
  for (auto at = cells.begin();
       (at = std::adjacent_find(at, cells.end(), are_words)) != cells.end(); cells.erase(at + 1))
    *at += ' ' + at[1];
}

bool has_cells(const TableRow& spaced) {
  return std::ranges::any_of(spaced.cells, input::is_number) ||
         is_transcription(spaced.cell(0), spaced.cell(1));
}

bool next_row(text::Lines& lines, const input::Layout& layout, TableRow& row,
              Tally* comments = nullptr) {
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

/// Rewinds.
std::vector<TableRow> preview_rows(text::Lines& lines, const input::Layout& layout) {
  std::vector<TableRow> rows;
  for (TableRow row; rows.size() < preview_lines && next_row(lines, layout, row);)
    rows.push_back(row);
  lines.rewind();
  return rows;
}

/// The words' column, if nearly each line is a word and a number in either order. More numbers may
/// follow, or between spaces a tag. "Apollo 11" above "Apollo 12" is no such list.
std::optional<std::size_t> word_column_of(text::Lines& lines, const input::Layout& layout) {
  std::vector<TableRow> rows;
  try {
    rows = preview_rows(lines, layout);
  } catch (const InputError&) { // A phrase may have stray quotes. A real fault is met again.
    lines.rewind();
  }
  for (const std::size_t column : {0U, 1U}) {
    std::set<std::pair<std::string_view, std::string_view>> words; // With their tags.
    for (const TableRow& row : rows) {
      const std::size_t others = row.filled() - std::ranges::count_if(row.cells, input::is_number);
      if (input::is_number(row.cell(1 - column)) && !input::is_number(row.cell(column)) &&
          (others == 1 || (layout.separator == ' ' && row.filled() == column + 3)))
        words.emplace(row.cell(column), others == 1 ? "" : row.cell(column + 2));
      else if (layout.separator == ' ' && column == 0 && is_transcription(row.cell(0), row.cell(1)))
        words.emplace(row.cell(0), "");
    }
    if (words.size() >= 2 &&
        rows.size() - words.size() <=
            rows.size() / 10 + (names_columns(rows[0], TableRows(rows).subspan(1)) ? 1 : 0))
      return column;
  }
  return std::nullopt;
}

} // namespace

TableShape sniff_shape(text::Lines& lines, const WordOptions& options) {
  if (options.layout.separator)
    return {*options.layout.separator};
  const char commonest = input::commonest_separator(preview_of(lines, options.comments()), "\t;,|");
  for (const char separator : {commonest, ' '})
    if (const auto column = word_column_of(lines, {separator, options.comments()}))
      return {separator, column};
  return {commonest};
}

bool is_usual_header(std::string_view cell) {
  static constexpr auto headers = std::to_array<std::string_view>(
      {"#",        "id",     "word",    "words", "name",  "names", "term",    "entry",  "lemma",
       "headword", "phrase", "country", "city",  "단어",  "낱말",  "어휘",    "표제어", "이름",
       "単語",     "言葉",   "名前",    "読み",  "слово", "город", "название"});
  return std::ranges::find(headers, word_key(cell)) != headers.end();
}

void read_column_entries(text::Lines& lines, const TableShape& shape, const WordOptions& options,
                         WordEntries& entries) {
  input::Layout layout{shape.separator, options.comments()};
  const char separator = layout.separator;
  const std::vector<TableRow> preview = preview_rows(lines, layout);
  if (preview.empty())
    return;
  const auto wanted = options.columns();
  std::vector<std::string> names;
  for (const auto& name : wanted)
    if (name)
      names.push_back(*name);
  // A word such as "name" is no header if it has a frequency. pandas heads a column with 0.
  const auto has_frequency = [&shape](const TableRow& row) {
    return shape.beside_frequencies && std::ranges::any_of(row.cells, [](auto& cell) {
             return cell != "0" && input::is_number(cell);
           });
  };
  const auto is_title = [&](const TableRow& row, TableRows below) {
    return !has_frequency(row) && is_table_title(row, below);
  };
  const auto is_header = [&](const TableRow& row, TableRows below) {
    return !has_frequency(row) && !is_table_title(row, below) && names_columns(row, below);
  };
  input::sniff_top<TableRow>(preview, options.layout, names, is_header, is_title, layout);
  const TableRow& top = *std::ranges::lower_bound(preview, layout.top, {}, &TableRow::line);
  const bool has_header = !layout.header.cells.empty();

  std::array<std::size_t, wanted.size()> places{};
  for (std::size_t role = 0; role < wanted.size(); ++role)
    places[role] =
        wanted[role] ? input::find_column(lines, top, "column", *wanted[role]) : SIZE_MAX;
  std::size_t index = wanted[0] ? places[0] : shape.beside_frequencies.value_or(0);
  while (!wanted[0] && std::ranges::count(places, index) > 0)
    ++index;
  if (!options.layout.header && !has_frequency(top) &&
      std::ranges::all_of(names, input::is_column_number))
    lines.note({top.line}, has_header ? "skipped " + text::quote(top.cell(index)) + " as a header"
                                      : fmt::format("read {} as a word; if it is a header, give {}",
                                                    text::quote(top.cell(index)),
                                                    lines.option("header", "yes")));

  const bool has_more = wanted[1] || wanted[2] || wanted[3];
  Tally titles, comments, headers, empty, short_rows, marked;
  lines.rewind_for_good();
  for (TableRow row; next_row(lines, layout, row, &comments);) {
    if (has_header && row.line == top.line)
      continue;
    if (row.line < top.line) {
      titles.add(row.line, lines.text());
    } else if (has_header && row.cells == top.cells) {
      headers.add(row.line, lines.text());
    } else if (separator == ' ' && !options.layout.separator && !has_cells(row)) {
      entries.add(lines, text::trim(lines.text()));
      if (has_more)
        entries.add_beside({});
    } else if (row.extent() > top.cells.size() &&
               (separator != ' ' || !input::is_number(row.cell(index + 1)))) {
      lines.fail({row.line}, fmt::format("this row has {} cells, but line {} has {}: put a cell "
                                         "that holds a separator in double quotes",
                                         row.extent(), top.line, top.cells.size()));
    } else if (row.cell(index).empty()) {
      empty.add(row.line, lines.text());
    } else {
      if (row.cells.size() < top.extent())
        short_rows.add(row.line, lines.text());
      const std::string_view word = without_marks(row.cells[index]);
      if (word.size() < row.cells[index].size())
        marked.add(row.line, row.cells[index]);
      entries.add(lines, word);
      if (has_more)
        entries.add_beside({std::string(row.cell(places[1])), std::string(row.cell(places[2])),
                            std::string(row.cell(places[3]))});
    }
  }
  titles.note(lines, "skipped", "line", "above the table");
  comments.note(lines, "skipped", "row", "as a comment");
  marked.note(lines, "read", "word", "without a bullet or a footnote mark");
  headers.note(lines, "skipped", "repeat", "of the header");
  empty.note(lines, "skipped", "row", "with nothing in the column");
  short_rows.note(lines, "read", "row", "with cells missing");
}

} // namespace whowins::words
