#include "input/words/table_sniffer.hpp"

#include "input/words/word_formats.hpp"
#include "input/words/word_key.hpp"
#include "input/words/word_letters.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <span>

namespace whowins::words {
namespace {

using TableRows = std::span<const TableRow>;

template <class Measure>
std::size_t median_of_rows(TableRows rows, Measure measure) {
  std::vector<std::size_t> values;
  for (const TableRow& row : rows)
    values.push_back(std::invoke(measure, row));
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Whether `top` looks like a header: it has a usual name, or text above a column of numbers.
bool looks_like_header(const TableRow& top, TableRows below) {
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

/// Whether the row looks like a title: it has too few cells, or fills only its first, or names
/// groups of columns above the header. `below` must directly follow `row` in memory.
bool is_table_title(const TableRow& row, TableRows below) {
  const TableRows rows(&row, below.size() + 1);
  return row.cells.size() < median_of_rows(
                                rows, [](const auto& each) { return each.cells.size(); }) ||
         (row.extent() == 1 && median_of_rows(rows, &TableRow::filled) > 1) ||
         (!below.empty() && row.filled() < below[0].filled() && !looks_like_header(row, below) &&
          looks_like_header(below[0], below.subspan(1)));
}

/// Returns the column of the words, if nearly every row is a different word and a number, in either
/// order. More numbers may follow, or a part-of-speech tag if spaces separate the cells. The words
/// must differ so that "Apollo 11" and "Apollo 12" stay whole. A word and its transcription count
/// too.
std::optional<std::size_t> word_column_of(text::Lines& lines, const input::Layout& layout) {
  std::vector<TableRow> rows;
  try {
    rows = preview_rows(lines, layout);
  } catch (const InputError&) {
    // The file may be a plain list with stray quotes. A real error is raised again by the reader.
    lines.rewind();
  }
  for (const std::size_t column : {0U, 1U}) {
    std::set<std::pair<std::string_view, std::string_view>> words; // With their tags.
    for (const TableRow& row : rows) {
      const std::size_t others = row.filled() - std::ranges::count_if(row.cells, input::is_number);
      // With a tag, a row is "word number tag" or "rank word number tag".
      if (input::is_number(row.cell(1 - column)) && !input::is_number(row.cell(column)) &&
          (others == 1 || (layout.separator == ' ' && row.filled() == column + 3)))
        words.emplace(row.cell(column), others == 1 ? "" : row.cell(column + 2));
      else if (layout.separator == ' ' && column == 0 && is_transcription(row.cell(0), row.cell(1)))
        words.emplace(row.cell(0), "");
    }
    // At most a tenth of the rows, and a header, may be of another form.
    if (words.size() >= 2 &&
        rows.size() - words.size() <=
            rows.size() / 10 + (looks_like_header(rows[0], TableRows(rows).subspan(1)) ? 1 : 0))
      return column;
  }
  return std::nullopt;
}

/// A row with a frequency is data, even if its word is a usual header such as "name". A 0 does not
/// count as a frequency, since pandas uses it to head a column.
bool has_frequency(const TableRow& row, const TableShape& shape) {
  return shape.frequency_list_column && std::ranges::any_of(row.cells, [](auto& cell) {
           return cell != "0" && input::is_number(cell);
         });
}

/// Sets the table's first row, and says whether that is a header.
void sniff_header(TableRows preview, const TableShape& shape, const WordOptions& options,
                  WordTable& table) {
  std::vector<std::string> names;
  for (const auto& name : options.columns())
    if (name)
      names.push_back(*name);
  const auto is_title = [&](const TableRow& row, TableRows below) {
    return !has_frequency(row, shape) && is_table_title(row, below);
  };
  const auto is_header = [&](const TableRow& row, TableRows below) {
    return !has_frequency(row, shape) && !is_table_title(row, below) &&
           looks_like_header(row, below);
  };
  input::sniff_top<TableRow>(preview, options.layout, names, is_header, is_title, table.layout);
  table.top = *std::ranges::lower_bound(preview, table.layout.top, {}, &TableRow::line);
  // A column that the user gives by name proves that there is a header.
  table.is_header_guessed = !options.layout.header && !has_frequency(table.top, shape) &&
                            std::ranges::all_of(names, input::is_column_number);
}

void locate_columns(const text::Lines& lines, const TableShape& shape, const WordOptions& options,
                    WordTable& table) {
  const auto wanted = options.columns();
  for (std::size_t role = 0; role < wanted.size(); ++role)
    table.given_columns[role] =
        wanted[role] ? input::find_column(lines, table.top, "column", *wanted[role]) : SIZE_MAX;
  table.word_column =
      options.column ? table.given_columns[0] : shape.frequency_list_column.value_or(0);
  while (!options.column && std::ranges::count(table.given_columns, table.word_column) > 0)
    ++table.word_column;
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

std::optional<WordTable> sniff_table(text::Lines& lines, const TableShape& shape,
                                     const WordOptions& options) {
  WordTable table{{shape.separator, options.comments()}};
  const std::vector<TableRow> preview = preview_rows(lines, table.layout);
  if (preview.empty())
    return std::nullopt;
  sniff_header(preview, shape, options, table);
  locate_columns(lines, shape, options, table);
  return table;
}

bool is_usual_header(std::string_view cell) {
  static constexpr auto headers = std::to_array<std::string_view>(
      {"#",        "id",     "word",    "words", "name",  "names", "term",    "entry",  "lemma",
       "headword", "phrase", "country", "city",  "단어",  "낱말",  "어휘",    "표제어", "이름",
       "単語",     "言葉",   "名前",    "読み",  "слово", "город", "название"});
  return std::ranges::find(headers, word_key(cell)) != headers.end();
}

} // namespace whowins::words
