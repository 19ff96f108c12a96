// The layout of a table (its separator, comments and header), and the parts of layout detection
// that edge lists and word lists share. A sniffer guesses whatever the user has not specified, so
// that the parser never has to.
#pragma once

#include "input/table/table.hpp"

namespace whowins::input {

/// What the user gave as --separator, --comments and --header.
struct GivenLayout {
  std::optional<char> separator{};
  std::optional<std::string> comments{};
  std::optional<bool> header{};
};

struct Layout {
  char separator = ' ';
  std::string comments{}; ///< The marks that start a comment, separated by spaces.
  std::size_t top = 0;    ///< The line of the first row. Those above it are titles.
  TableRow header{};      ///< The first row, if it names the columns.
};

/// The candidate that occurs in the most lines, or '\0' if none occurs. The earlier wins a tie.
char commonest_separator(std::span<const std::string> lines, std::string_view candidates);

/// Whether the user chose a column by its number, counted from 1, rather than by its name.
bool is_column_number(std::string_view wanted);
/// Whether a cell of the row is `name`, ignoring letter case.
bool has_heading(const TableRow& row, std::string_view name);
/// The index of the column that the user chose with `option`, in a table whose first row is `top`.
/// Fails unless exactly one column matches.
std::size_t find_column(const text::Lines& file, const TableRow& top, std::string_view option,
                        std::string_view wanted);

/// Skips the titles among the sampled `rows`, sets `layout.top` and `layout.header`, and returns
/// the rows of data. The callbacks `is_header` and `is_title` judge a row by the rows below it. The
/// user overrides them with --header, or by naming one of the `columns`.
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
