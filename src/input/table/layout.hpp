// How a table is laid out, and the sniffer that fills in what the user has left open. A parser
// takes the result, and never guesses.
#pragma once

#include "input/table/table.hpp"

namespace whowins::input {

/// The options of the same names.
struct GivenLayout {
  std::optional<char> separator{};
  std::optional<std::string> comments{};
  std::optional<bool> header{};
};

struct Layout {
  char separator = ' ';
  std::string comments{}; ///< The marks, with spaces between them.
  std::size_t top = 0;    ///< The line of the first row. Those above it are titles.
  TableRow header{};      ///< The first row, if it names the columns.
};

/// The one of the `candidates` that most of these lines have, or '\0'. A tie goes to the earlier.
char commonest_separator(std::span<const std::string> lines, std::string_view candidates);

/// Whether a user means a column by its number, from 1, and not by its name.
bool is_column_number(std::string_view wanted);
/// In any letter case.
bool has_heading(const TableRow& row, std::string_view name);
/// The place of the column that the user wants, in a table with this first row.
std::size_t find_column(const text::Lines& file, const TableRow& top, std::string_view option,
                        std::string_view wanted);

/// Finds the header or the first row among the `rows` of a sample, and returns those below the
/// header. `is_header` and `is_title` judge a row by those below it, unless the user has spoken,
/// either outright or by naming a column.
template <class SampleRow>
std::span<const SampleRow> sniff_top(std::span<const SampleRow> rows, const GivenLayout& given,
                                     std::span<const std::string> columns, auto is_header,
                                     auto is_title, Layout& layout) {
  const auto named = std::ranges::find_if_not(columns, is_column_number);
  const bool is_wide =
      2 * std::ranges::count_if(rows, [](const TableRow& row) { return row.filled() > 1; }) >
      std::ssize(rows);
  const auto has_name = [&](const TableRow& row) {
    return (row.extent() > 1 || !is_wide) && has_heading(row, *named);
  };
  auto top = named == columns.end() ? rows.end() : std::ranges::find_if(rows, has_name);
  bool has_header = top != rows.end();
  if (!has_header)
    for (top = rows.begin(); top != rows.end() && given.header != false; ++top) {
      const std::span below(top + 1, rows.end());
      const bool is_as_wide =
          !below.empty() && top->filled() > 1 && top->cells.size() == below.front().cells.size();
      has_header = is_header(*top, below) || (given.header == true && is_as_wide);
      if (has_header || !is_title(*top, below))
        break;
    }
  if (top == rows.end())
    return {};
  layout.top = top->line;
  if (has_header || given.header == true)
    layout.header = *top++;
  return {top, rows.end()};
}

} // namespace whowins::input
