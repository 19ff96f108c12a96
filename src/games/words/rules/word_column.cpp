#include "games/words/rules/tally.hpp"
#include "games/words/rules/word_formats.hpp"
#include "games/words/rules/word_key.hpp"
#include "games/words/rules/word_letters.hpp"
#include "text/code_points.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <set>
#include <span>

namespace whowins::rules {
namespace {

using TableRow = text::Row;
using TableRows = std::span<const TableRow>;

/// Where in a table the words are.
struct WordColumn {
  TableRow top; ///< The first row below the titles.
  bool has_header;
  std::size_t index;
};

using Columns = std::pair<WordColumn, std::array<std::size_t, 2>>;

template <class Measure>
std::size_t median_of_rows(TableRows rows, Measure measure) {
  std::vector<std::size_t> values;
  for (const TableRow& row : rows)
    values.push_back(std::invoke(measure, row));
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// A title fills its first cell alone, above rows that fill several.
TableRows below_titles(TableRows rows) {
  if (median_of_rows(rows, &TableRow::filled) > 1)
    while (rows.front().extent() == 1)
      rows = rows.subspan(1);
  return rows;
}

/// Also drops titles that a comma happens to split.
TableRows from_first_full_row(TableRows rows) {
  const std::size_t width = median_of_rows(rows, [](const auto& row) { return row.cells.size(); });
  while (rows.front().cells.size() < width)
    rows = rows.subspan(1);
  return below_titles(rows);
}

std::string listed_cells(const TableRow& row) {
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> shown;
  for (std::size_t index = 0; index < std::min(row.extent(), most_shown); ++index)
    shown.push_back(text::quote(row.cells[index]));
  return text::listed(shown, row.extent());
}

/// A header has a usual name in it, or a name above a column of numbers.
bool starts_with_header(TableRows rows) {
  const TableRow& top = rows.front();
  for (std::size_t index = 0; index < top.cells.size(); ++index) {
    const auto is_name = [index](const TableRow& row) {
      return count_letters(word_key(row.cell(index))) > 0;
    };
    const auto is_filled = [index](const TableRow& row) { return !row.cell(index).empty(); };
    if (is_usual_header(top.cells[index]) ||
        (is_name(top) && std::ranges::none_of(rows.subspan(1), is_name) &&
         2 * std::ranges::count_if(rows.subspan(1), is_filled) >= std::ssize(rows)))
      return true;
  }
  return false;
}

WordColumn column_by_number(const text::Lines& file, TableRows rows, std::string_view digits,
                            bool notes) {
  rows = from_first_full_row(rows);
  if (rows.size() > 1 && rows[0].filled() < rows[1].filled() && !starts_with_header(rows) &&
      starts_with_header(rows.subspan(1)))
    rows = rows.subspan(1); // A sparse row that names groups of columns.
  const TableRow& top = rows.front();
  std::size_t number = 0; // Stays 0 if it is too large to hold.
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (number == 0 || number > top.cells.size())
    file.fail({top.line}, fmt::format("{} must be from 1 to {}, but is {}", file.option("column"),
                                      top.cells.size(), text::quote(digits)));
  const bool has_header = starts_with_header(rows);
  if (notes)
    file.note({top.line},
              fmt::format(has_header ? fmt::runtime("skipped {} as a header")
                                     : fmt::runtime("read {} as a word; if it is a header, give "
                                                    "{} that name instead of a number"),
                          text::quote(top.cells[number - 1]), file.option("column")));
  return {top, has_header, number - 1};
}

WordColumn column_by_name(const text::Lines& file, TableRows rows, std::string_view name) {
  const auto is_wanted = [key = key_of_typed(name)](const std::string& cell) {
    return word_key(cell) == key;
  };
  for (const TableRow& row : below_titles(rows)) {
    const auto found = std::ranges::find_if(row.cells, is_wanted);
    if (found == row.cells.end())
      continue;
    if (std::any_of(found + 1, row.cells.end(), is_wanted))
      file.fail({row.line}, fmt::format("several columns are named {}: give {} a number",
                                        text::quote(name), file.option("column")));
    return {row, true, static_cast<std::size_t>(found - row.cells.begin())};
  }
  const TableRow& top = from_first_full_row(rows).front();
  file.fail({top.line}, fmt::format("{} {} matches no header; this row has {}",
                                    file.option("column"), text::quote(name), listed_cells(top)));
}

/// The words' column and those of the two ends. One that is given by name shows the header.
Columns find_columns(const text::Lines& file, TableRows rows, const WantedColumns& wanted) {
  std::optional<WordColumn> found;
  std::array<std::size_t, 3> places{SIZE_MAX, SIZE_MAX, SIZE_MAX};
  for (const bool by_number : {false, true})
    for (std::size_t role = 0; role < wanted.size(); ++role) {
      const std::string_view name = wanted[role] ? text::trim(*wanted[role]) : "";
      if (wanted[role] && name.empty())
        throw InputError("a column needs a name, or its number from 1");
      if (!wanted[role] || std::ranges::all_of(name, text::is_digit) != by_number)
        continue;
      const WordColumn column =
          by_number ? column_by_number(file, rows, name, !found) : column_by_name(file, rows, name);
      places[role] = column.index;
      found = found.value_or(column);
    }
  if (!found)
    found = column_by_number(file, rows, "1", true);
  for (found->index = wanted[0] ? places[0] : 0;
       !wanted[0] && std::ranges::count(places, found->index) > 0;)
    ++found->index;
  return {*found, {places[1], places[2]}};
}

/// Where only spaces part the cells, it is numbers that do: "10. sea lion" has two.
void join_phrases(std::vector<std::string>& cells) {
  const auto are_words = [](auto& a, auto& b) {
    return !text::is_number(a) && !text::is_number(b);
  };
  for (auto at = cells.begin();
       (at = std::adjacent_find(at, cells.end(), are_words)) != cells.end(); cells.erase(at + 1))
    *at += ' ' + at[1];
}

bool next_row(text::Lines& lines, char separator, TableRow& row, Tally* comments = nullptr) {
  do {
    if (!next_entry_line(lines, comments))
      return false;
    text::complete_row(lines, separator);
    if (text::valid_utf8_length(lines.text()) < lines.text().size())
      lines.fail("this row is not UTF-8: give " + lines.option("encoding"));
    row.split(lines, lines.text(), separator);
    for (std::string& cell : row.cells)
      if (const std::string_view trimmed = text::trim(cell); trimmed.size() < cell.size())
        cell = std::string(trimmed);
  } while (row.filled() == 0);
  if (separator == ' ' && std::ranges::any_of(row.cells, text::is_number))
    join_phrases(row.cells);
  return true;
}

/// Rewinds.
std::vector<TableRow> preview_rows(text::Lines& lines, char separator) {
  std::vector<TableRow> rows;
  for (TableRow row; rows.size() < preview_lines && next_row(lines, separator, row);)
    rows.push_back(row);
  lines.rewind();
  return rows;
}

/// The words' column, if nearly each line is a word and a number in either order. More numbers may
/// follow, or between spaces a tag. "Apollo 11" above "Apollo 12" is no such list.
std::optional<std::size_t> word_column_of(text::Lines& lines, char separator) {
  std::vector<TableRow> rows;
  try {
    rows = preview_rows(lines, separator);
  } catch (const InputError&) { // A phrase may have stray quotes. A real fault is met again.
    lines.rewind();
  }
  for (const std::size_t column : {0U, 1U}) {
    std::set<std::pair<std::string_view, std::string_view>> words; // With their tags.
    for (const TableRow& row : rows) {
      const std::size_t others = row.filled() - std::ranges::count_if(row.cells, text::is_number);
      if (text::is_number(row.cell(1 - column)) && !text::is_number(row.cell(column)) &&
          (others == 1 || (separator == ' ' && row.filled() == column + 3)))
        words.emplace(row.cell(column), others == 1 ? "" : row.cell(column + 2));
    }
    if (words.size() >= 2 &&
        rows.size() - words.size() <= rows.size() / 10 + (starts_with_header(rows) ? 1 : 0))
      return column;
  }
  return std::nullopt;
}

} // namespace

TableShape survey_table(text::Lines& lines) {
  const char commonest = text::commonest_separator(preview_of(lines));
  for (const char separator : {commonest, ' '})
    if (const auto column = word_column_of(lines, separator))
      return {separator, std::to_string(*column + 1)};
  return {commonest};
}

bool is_usual_header(std::string_view cell) {
  static constexpr auto headers = std::to_array<std::string_view>(
      {"#",        "id",     "word",    "words", "name",  "names", "term",    "entry",  "lemma",
       "headword", "phrase", "country", "city",  "단어",  "낱말",  "어휘",    "표제어", "이름",
       "単語",     "言葉",   "名前",    "読み",  "слово", "город", "название"});
  return std::ranges::find(headers, word_key(cell)) != headers.end();
}

void read_column_entries(text::Lines& lines, const TableShape& shape, const WantedColumns& wanted,
                         WordEntries& entries) {
  const char separator = shape.separator;
  const std::vector<TableRow> preview = preview_rows(lines, separator);
  if (preview.empty())
    return;
  // A word such as "name" is no header if it has a frequency. pandas heads a column with 0.
  const auto is_count = [](auto& cell) { return cell != "0" && text::is_number(cell); };
  const bool starts_with_data =
      shape.beside_frequencies && std::ranges::any_of(preview.front().cells, is_count);
  const auto [words, ends] =
      starts_with_data
          ? Columns{{preview.front(), false,
                     static_cast<std::size_t>(*text::natural(*shape.beside_frequencies)) - 1},
                    {}}
          : find_columns(lines, preview, wanted);
  const auto& [top, has_header, index] = words;

  Tally titles, comments, headers, empty, short_rows;
  lines.rewind_for_good();
  for (TableRow row; next_row(lines, separator, row, &comments);) {
    if (has_header && row.line == top.line)
      continue;
    if (row.line < top.line) {
      titles.add(row.line, lines.text());
    } else if (has_header && row.cells == top.cells) {
      headers.add(row.line, lines.text());
    } else if (separator == ' ' && std::ranges::none_of(row.cells, text::is_number)) {
      entries.add(lines, text::trim(lines.text()));
      if (wanted[1] || wanted[2])
        entries.add_ends({});
    } else if (row.extent() > top.cells.size() &&
               (separator != ' ' || !text::is_number(row.cell(index + 1)))) {
      lines.fail({row.line}, fmt::format("this row has {} cells, but line {} has {}: put a cell "
                                         "that holds a separator in double quotes",
                                         row.extent(), top.line, top.cells.size()));
    } else if (row.cell(index).empty()) {
      empty.add(row.line, lines.text());
    } else {
      if (row.cells.size() < top.extent())
        short_rows.add(row.line, lines.text());
      entries.add(lines, row.cells[index]);
      if (wanted[1] || wanted[2])
        entries.add_ends({word_key(row.cell(ends[0])), word_key(row.cell(ends[1]))});
    }
  }
  titles.note(lines, "skipped", "line", "above the table");
  comments.note(lines, "skipped", "row", "starting with #");
  headers.note(lines, "skipped", "repeat", "of the header");
  empty.note(lines, "skipped", "row", "with nothing in the column");
  short_rows.note(lines, "read", "row", "with cells missing");
}

} // namespace whowins::rules
