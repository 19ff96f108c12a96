#include "input/table/layout.hpp"

#include "base/text/code_points.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

namespace whowins::input {
namespace {

auto is_named(std::string_view name) {
  constexpr int folding = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD;
  return [key = text::unicode_mapped(text::trim(name), folding)](const std::string& cell) {
    return text::unicode_mapped(text::trim(cell), folding) == key;
  };
}

} // namespace

char commonest_separator(std::span<const std::string> lines, std::string_view candidates) {
  std::pair<std::ptrdiff_t, char> best{0, '\0'};
  for (const char& separator : candidates) {
    const auto has_it = [&](const std::string& line) {
      return guess_separator(line, {&separator, 1}) != '\0';
    };
    if (const auto votes = std::ranges::count_if(lines, has_it); votes > best.first)
      best = {votes, separator};
  }
  return best.second;
}

bool is_column_number(std::string_view wanted) {
  return std::ranges::all_of(text::trim(wanted), text::is_digit);
}

bool has_heading(const TableRow& row, std::string_view name) {
  return std::ranges::any_of(row.cells, is_named(name));
}

std::size_t find_column(const text::Lines& file, const TableRow& top, std::string_view option,
                        std::string_view wanted) {
  if (is_column_number(wanted)) {
    const std::uint64_t number = natural(text::trim(wanted)).value_or(0);
    if (number == 0 || number > top.cells.size())
      file.fail({top.line}, fmt::format("{} must be from 1 to {}, but is {}", file.option(option),
                                        top.cells.size(), text::quote(wanted)));
    return static_cast<std::size_t>(number - 1);
  }
  const auto is_wanted = is_named(wanted);
  const auto found = std::ranges::find_if(top.cells, is_wanted);
  if (found == top.cells.end())
    file.fail({top.line}, fmt::format("{} {} matches no header; this row has {}",
                                      file.option(option), text::quote(wanted), top.listed()));
  if (std::any_of(found + 1, top.cells.end(), is_wanted))
    file.fail({top.line}, fmt::format("several columns are named {}: give {} a number",
                                      text::quote(wanted), file.option(option)));
  return static_cast<std::size_t>(found - top.cells.begin());
}

} // namespace whowins::input
