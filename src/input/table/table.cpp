#include "input/table/table.hpp"

namespace whowins::input {
namespace {

std::size_t separator_length(std::string_view text, std::string_view separators) {
  if (text::is_digit(text.front()))
    return 0;
  if (std::ranges::find(separators, text.front()) != separators.end())
    return 1;
  return separators.starts_with(' ') ? text::space_length(text) : 0;
}

/// Skips the white space before a cell, but not a tab if tabs are the separator.
void skip_padding(std::string_view& rest, char separator) {
  if (separator == any_separator)
    take_separators(rest, " ,;");
  while (!(separator == '\t' && rest.starts_with('\t')) && text::space_length(rest) > 0)
    rest.remove_prefix(text::space_length(rest));
}

/// The length of the tuple, such as "(0, 1)", that the text starts with, or 0.
std::size_t tuple_length(std::string_view text) {
  constexpr std::size_t longest = 256;
  for (std::size_t at = 0, depth = 0; text.starts_with('(') && at < std::min(text.size(), longest);
       ++at)
    if (depth += (text[at] == '(') - (text[at] == ')'); depth == 0)
      return at + 1;
  return 0;
}

std::string_view take_unquoted(std::string_view& rest, char separator) {
  const std::string_view::iterator start = rest.begin();
  rest.remove_prefix(separator == '\t' ? 0 : tuple_length(rest));
  take_cell(rest, separator == any_separator ? " ,;" : std::string_view(&separator, 1));
  return text::trim({start, rest.begin()});
}

std::string take_quoted(const text::Lines& lines, std::string_view& rest) {
  const std::string_view opening = rest;
  std::string cell;
  for (;; cell += '"') {
    const std::size_t closing = rest.find('"', 1);
    if (closing == std::string_view::npos)
      lines.fail(lines.place(opening), "this quote is never closed");
    cell += rest.substr(1, closing - 1);
    rest.remove_prefix(closing + 1);
    if (!rest.starts_with('"'))
      return cell;
  }
}

} // namespace

std::string_view take_cell(std::string_view& rest, std::string_view separators) {
  const std::string_view::iterator start = rest.begin();
  while (!rest.empty() && separator_length(rest, separators) == 0)
    rest.remove_prefix(1);
  return {start, rest.begin()};
}

std::string_view take_separators(std::string_view& rest, std::string_view separators) {
  const std::string_view::iterator start = rest.begin();
  while (const std::size_t length = rest.empty() ? 0 : separator_length(rest, separators))
    rest.remove_prefix(length);
  return {start, rest.begin()};
}

bool starts_with_mark(std::string_view text, std::string_view marks) {
  for (; !marks.empty(); take_separators(marks, " "))
    if (text.starts_with(take_cell(marks, " ")))
      return true;
  return false;
}

std::string_view without_comment(std::string_view line, std::string_view marks) {
  const auto starts_comment = [line, marks](std::size_t at) {
    if (std::ranges::find(marks, line[at]) == marks.end() ||
        !starts_with_mark(line.substr(at), marks))
      return false;
    const std::size_t before = text::trim_end(line.substr(0, at)).size();
    return before == 0 || (before < at && (at + 1 == line.size() || !text::is_digit(line[at + 1])));
  };
  return text::trim_end(line.substr(0, find_unquoted(line, starts_comment)));
}

void note_skipped(const text::Lines& lines, std::string_view as) {
  lines.note(lines.place(),
             "skipped " + text::quote(text::trim(lines.text())) + " as " + std::string(as));
}

std::optional<std::uint64_t> natural(std::string_view word) {
  constexpr std::uint64_t huge = 1'000'000'000'000'000'000;
  std::uint64_t value = 0;
  std::size_t digits = 0;
  for (; digits < word.size() && text::is_digit(word[digits]); ++digits)
    value = std::min(value * 10 + static_cast<unsigned>(word[digits] - '0'), huge);
  const std::string_view rest = word.substr(digits);
  if (digits == 0 || !(rest.empty() || rest == ".0" || rest == ".00"))
    return std::nullopt;
  return value;
}

bool is_number(std::string_view word) {
  const auto take = [&word](std::string_view one_of) {
    const bool found = !word.empty() && one_of.find(word.front()) != one_of.npos;
    word.remove_prefix(found ? 1 : 0);
    return found;
  };
  const auto take_digits = [&word] {
    const std::size_t count = std::ranges::find_if_not(word, text::is_digit) - word.begin();
    word.remove_prefix(count);
    return count > 0;
  };
  take("-");
  const bool has_whole = take_digits();
  const bool has_fraction = take(".") && take_digits();
  if (take("eE")) {
    take("+-");
    if (!take_digits())
      return false;
  }
  return (has_whole || has_fraction) && word.empty();
}

char guess_separator(std::string_view line, std::string_view candidates) {
  std::size_t best = candidates.size();
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"')
      quoted = !quoted;
    else if (!quoted && line[at] == '(' &&
             (at == 0 || std::string_view(" ,;\t").find(line[at - 1]) != line.npos))
      at += std::max<std::size_t>(tuple_length(line.substr(at)), 1) - 1;
    else if (!quoted)
      best = std::min(best, candidates.find(line[at]));
  }
  return best < candidates.size() ? candidates[best] : '\0';
}

void complete_row(text::Lines& lines, char separator) {
  constexpr std::size_t longest = std::size_t{1} << 20U;
  bool quoted = false;
  bool may_open = true; // At the start of a cell, or after a quote that may be half of "".
  for (std::size_t at = lines.text().find('"') == std::string::npos ? longest : 0; at < longest;
       ++at) {
    if (at == lines.text().size() && !(quoted && lines.extend()))
      return;
    const char c = lines.text()[at];
    if (c == '"' && (quoted || may_open))
      may_open = std::exchange(quoted, !quoted);
    else if (!quoted)
      may_open = c == separator || (c == ' ' && may_open) ||
                 (separator == any_separator &&
                  std::string_view(" \t,;").find(c) != std::string_view::npos);
  }
}

void TableRow::split(const text::Lines& lines, std::string_view part, char separator,
                     bool has_quotes) {
  line = lines.number();
  cells.clear();
  const bool is_run = separator == ' ' || separator == any_separator;
  for (;; part.remove_prefix(is_run ? 0 : 1)) {
    skip_padding(part, separator);
    if (is_run && part.empty())
      return;
    if (has_quotes && part.starts_with('"')) {
      cells.push_back(take_quoted(lines, part));
      if (const std::string_view extra = take_unquoted(part, separator); !extra.empty())
        lines.fail(lines.place(extra),
                   "unexpected " + text::quote(extra) + " after a closing quote");
    } else {
      cells.emplace_back(take_unquoted(part, separator));
    }
    if (part.empty())
      return;
  }
}

std::string TableRow::listed() const {
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> shown;
  for (std::size_t index = 0; index < std::min(extent(), most_shown); ++index)
    shown.push_back(text::quote(cells[index]));
  return text::listed(shown, extent());
}

} // namespace whowins::input
