#include "input/graph/edge_row.hpp"

#include "base/text/code_points.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace whowins::graph {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Arrow {
  std::string_view spelling;
  bool directed;
  bool backwards = false;
};

/// Where one spelling is a prefix of another, the longer comes first.
constexpr std::array<Arrow, 14> arrows{{{"<->", false},
                                        {"-->", true},
                                        {"---", false},
                                        {"<--", true, true},
                                        {"->", true},
                                        {"=>", true},
                                        {"--", false},
                                        {"<-", true, true},
                                        {"\u2192", true},
                                        {"\u2190", true, true},
                                        {"\u2194", false},
                                        {" \u2013 ", false},
                                        {" \u2014 ", false},
                                        {" - ", false}}};

/// The index of the first arrow outside quotes, or `nowhere`. Stores the arrow in `found`.
std::size_t find_arrow(std::string_view content, Arrow& found) {
  return input::find_unquoted(content, [&](std::size_t at) {
    if (std::string_view("<-= \xE2").find(content[at]) == nowhere) // No arrow starts here.
      return false;
    return std::ranges::any_of(arrows, [&](const Arrow& arrow) {
      return content.substr(at).starts_with((found = arrow).spelling);
    });
  });
}

} // namespace

bool has_arrow(std::string_view content) {
  content = text::trim(content.substr(0, content.find_last_not_of(",; \t") + 1));
  Arrow arrow{};
  const std::size_t at = find_arrow(content, arrow);
  if (at == nowhere || at == 0 || input::guess_separator(text::trim(content.substr(0, at))) != '\0')
    return false;
  const std::string_view right = content.substr(at + arrow.spelling.size());
  // If the line has a separator too, the arrow may belong to a name, unless white space follows it.
  return input::guess_separator(content) == '\0' || right.starts_with('\t') ||
         (arrow.directed && right.starts_with(' '));
}

bool is_table_decoration(std::string_view content) {
  if (content.starts_with('(') && content.find('|') == nowhere)
    return content.ends_with(" rows)") || content == "(1 row)";
  return content.find_first_not_of("|+-: ") == nowhere && content.find('-') != nowhere;
}

void EdgeRow::read(text::Lines& input, char separator, std::string_view comments) {
  static constexpr text::ByteSet markup(
      [](char byte) { return std::string_view("\"#%/{<->=`(\xE2").find(byte) != nowhere; });
  comment = {};
  if (comments == usual_comments && !markup.occurs_in(input.text())) {
    has_attributes = false;
    directed.reset();
    split(input, input.text(), separator);
    cells.resize(extent());
    return;
  }
  // networkx never quotes a name, so a quote in one of its rows does not open a cell.
  if (const std::string_view start = input::without_comment(input.text(), comments);
      start.find('"') != nowhere && without_attributes(start).size() == start.size())
    input::complete_row(input, separator);
  const std::string_view content = input::without_comment(input.text(), comments);
  comment = text::trim(input.text().substr(content.size()));
  const std::string_view trimmed = text::trim(content);
  const bool is_blank = is_fence(trimmed) || (separator == '|' && is_table_decoration(trimmed));
  read_content(input, content.substr(0, is_blank ? 0 : nowhere), separator);
}

void EdgeRow::read_content(const text::Lines& input, std::string_view content, char separator) {
  const std::string_view names = without_attributes(content);
  has_attributes = names.size() < content.size();
  directed.reset();
  if (separator != input::any_separator || has_attributes || !read_arrow(input, text::trim(names)))
    split(input, names, separator, !has_attributes || separator != ' ');
  cells.resize(extent());
}

bool EdgeRow::read_arrow(const text::Lines& input, std::string_view content) {
  if (!has_arrow(content))
    return false;
  Arrow arrow{};
  Arrow second{};
  const std::string_view left = text::trim(content.substr(0, find_arrow(content, arrow)));
  content = content.substr(0, content.find_last_not_of(",; \t") + 1);
  content = text::trim(content.substr(find_arrow(content, arrow) + arrow.spelling.size()));
  if (content.empty() || find_arrow(content, second) != nowhere)
    input.fail(
        "expected one name on each side of one arrow; if the arrow belongs to a name, give " +
        input.option("separator"));
  split(input, left, '\0');
  const std::string first = std::move(cells.front());

  // "a -> b 3" has a third column, but "New York -> Route 66" has none.
  const std::size_t space = content.find(' ');
  const bool has_column = left.find(' ') == nowhere && space != nowhere &&
                          content.find_first_of("0123456789[", space) != nowhere;
  const char between = input::guess_separator(content);
  split(input, content, between == '\0' && has_column ? ' ' : between);
  if (cells.size() > 1 && cells.front().ends_with(':')) // "a -> b: 3"
    cells.front().pop_back();
  cells.insert(cells.begin() + (arrow.backwards ? 1 : 0), first);
  directed = arrow.directed;
  return true;
}

std::string_view flaw_of_name(std::string_view name) {
  const auto has = [name](std::string_view any) { return name.find_first_of(any) != nowhere; };
  if (has("\r\n"))
    return "runs over several lines, so a quote may be unclosed";
  if (has("([{") != has(")]}"))
    return "has an unmatched bracket: write an edge as 'a b' or 'a,b'";
  if (has(" ") && name.find_first_not_of("0123456789 ") == nowhere)
    return "is several numbers in one cell: use the same separator throughout";
  return {};
}

void note_doubtful_names(const text::Lines& input, const Names& names) {
  for (const std::string_view missing : {"NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "NULL", "\\N"})
    if (names.find(missing))
      input.note({}, fmt::format("read {} as a vertex; if it marks a missing value, empty those "
                                 "cells",
                                 text::quote(missing)));
  constexpr Vertex most_typed_by_hand = 100'000;
  Names skeletons;
  for (Vertex vertex = 0; vertex < std::min(names.size(), most_typed_by_hand); ++vertex) {
    std::string name = names[vertex];
    if (name.find('\xEF') != nowhere) // The first byte of a full- or half-width form.
      name = text::unicode_mapped(name, UTF8PROC_COMPOSE | UTF8PROC_COMPAT);
    std::string skeleton = name.size() > 1 ? text::ascii_lower(name) : name;
    for (std::size_t at = skeleton.size(); at-- > 0;)
      skeleton.erase(at, text::space_length(std::string_view(skeleton).substr(at)));
    if (skeleton.ends_with('.') || skeleton.ends_with(';') || skeleton.ends_with(".0"))
      skeleton.erase(skeleton.find_last_of(".;"));
    if (const Vertex earlier = skeletons.intern(skeleton); earlier != vertex)
      return input.note({}, fmt::format("{} and {} look alike, but are two vertices",
                                        text::quote(names[earlier]), text::quote(names[vertex])));
  }
}

} // namespace whowins::graph
