#include "text/cells.hpp"

#include "text/strings.hpp"

#include <algorithm>

namespace whowins::text {
namespace {

/// A tab that separates cells is no padding.
void skip_padding(std::string_view& rest, char separator) {
  while (!(separator == '\t' && rest.starts_with('\t')) && space_length(rest) > 0)
    rest.remove_prefix(space_length(rest));
}

std::string_view take_until_separator(std::string_view& rest, char separator) {
  std::size_t length = 0;
  if (separator != ' ')
    length = std::min(rest.find(separator), rest.size());
  else
    while (length < rest.size() && space_length(rest.substr(length)) == 0)
      ++length;
  const std::string_view taken = rest.substr(0, length);
  rest.remove_prefix(length);
  return trim(taken);
}

std::string take_quoted(const Lines& lines, std::string_view& rest) {
  const std::string_view opening = rest;
  std::string cell;
  for (;; cell += '"') {
    const std::size_t closing = rest.find('"', 1);
    if (closing == std::string_view::npos)
      lines.fail(lines.place(opening), "this quote is not closed on its line");
    cell += rest.substr(1, closing - 1);
    rest.remove_prefix(closing + 1);
    if (!rest.starts_with('"'))
      return cell;
  }
}

} // namespace

char guess_separator(std::string_view line) {
  constexpr std::string_view by_rank = "\t;,";
  std::size_t best = by_rank.size();
  bool quoted = false;
  for (const char c : line) {
    if (c == '"')
      quoted = !quoted;
    else if (!quoted)
      best = std::min(best, by_rank.find(c));
  }
  return best < by_rank.size() ? by_rank[best] : '\0';
}

void split_cells(const Lines& lines, char separator, std::vector<std::string>& cells) {
  split_cells(lines, lines.text(), separator, cells);
}

void split_cells(const Lines& lines, std::string_view part, char separator,
                 std::vector<std::string>& cells) {
  cells.clear();
  for (;; part.remove_prefix(separator == ' ' ? 0 : 1)) {
    skip_padding(part, separator);
    if (separator == ' ' && part.empty())
      return;
    if (part.starts_with('"')) {
      cells.push_back(take_quoted(lines, part));
      if (const std::string_view extra = take_until_separator(part, separator); !extra.empty())
        lines.fail(lines.place(extra), "unexpected " + quote(extra) + " after a closing quote");
    } else {
      cells.emplace_back(take_until_separator(part, separator));
    }
    if (part.empty())
      return;
  }
}

} // namespace whowins::text
