#include "graph/edge_row.hpp"

#include "text/code_points.hpp"

#include <fmt/core.h>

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

/// Where one spelling starts another, the longer comes first.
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

/// The separator of a line that need not have the usual one. Those at its end separate nothing.
char own_separator(std::string_view content) {
  content = text::trim(content.substr(0, content.find_last_not_of(",; \t") + 1));
  const char separator = text::guess_separator(content);
  return separator == '\t' && content.find(",\t") != nowhere ? ',' : separator;
}

} // namespace

bool is_table_decoration(std::string_view content) {
  if (content.starts_with('(') && content.find('|') == nowhere)
    return content.ends_with(" rows)") || content == "(1 row)";
  return content.find_first_not_of("|+-: ") == nowhere && content.find('-') != nowhere;
}

void EdgeRow::read(Input& input, char usual_separator) {
  cells.clear();
  directed.reset();
  if (const std::string_view all = content_of(input.text());
      all.empty() || (usual_separator == '|' && is_table_decoration(all)))
    return;
  static constexpr text::ByteSet markup(
      [](char byte) { return std::string_view("\"#%/{<->=\xE2").find(byte) != nowhere; });
  const bool has_markup = markup.meets(input.text());
  if (has_markup && usual_separator != ' ')
    text::complete_row(input, usual_separator);
  else if (const char own = has_markup ? text::guess_separator(input.text()) : '\0'; own != '\0')
    text::complete_row(input, own);
  std::string_view content = has_markup ? without_remarks(input.text()) : input.text();
  has_attributes = input.text().substr(content.size()).starts_with('{');
  const bool usual =
      usual_separator != ' ' && text::guess_separator(content, {&usual_separator, 1}) != '\0';
  separator = usual ? usual_separator : own_separator(content);
  content = content.substr(0, content.find_last_not_of(",; \t") + 1);

  const char punctuation = separator;
  if (separator == '\0')
    separator = ' ';
  if (!has_markup || has_attributes || !read_arrow(input, text::trim(content), punctuation))
    split(input, content, separator);
  cells.resize(extent());
  if (has_attributes && separator == ' ' && cells.size() > 2)
    input.fail(
        "a name here holds a space, so its ends are unknown: write the list with delimiter=','");
}

bool EdgeRow::read_arrow(const Input& input, std::string_view content, char punctuation) {
  const Arrow* arrow = nullptr;
  const auto starts_arrow = [&arrow, &content](std::size_t at) {
    if (std::string_view("<-= \xE2").find(content[at]) == nowhere) // Their first bytes.
      return false;
    const auto found = std::ranges::find_if(
        arrows, [&](const Arrow& each) { return content.substr(at).starts_with(each.spelling); });
    arrow = std::to_address(found);
    return found != arrows.end();
  };
  const std::size_t at = text::find_unquoted(content, starts_arrow);
  if (at == nowhere || at == 0)
    return false;
  const std::string_view left = text::trim(content.substr(0, at));
  // Among cells, dashes belong to a name, as in "Paris - Nord,Lille".
  if (text::guess_separator(left) != '\0' ||
      (punctuation != '\0' && !arrow->directed && !content.substr(at + 2).starts_with('\t')))
    return false;

  const Arrow found = *arrow;
  content = text::trim(content.substr(at + found.spelling.size()));
  if (content.empty() || text::find_unquoted(content, starts_arrow) != nowhere)
    input.fail("expected one name on each side of one arrow");
  split(input, left, '\0');
  const std::string first = std::move(cells.front());

  // "a -> b 3" has a third column, but "New York -> Route 66" has none.
  const std::size_t space = content.find(' ');
  const bool has_column = left.find(' ') == nowhere && space != nowhere &&
                          content.find_first_of("0123456789[", space) != nowhere;
  const char between = text::guess_separator(content);
  split(input, content, between == '\0' && has_column ? ' ' : between);
  if (cells.size() > 1 && cells.front().ends_with(':')) // "a -> b: 3"
    cells.front().pop_back();
  cells.insert(cells.begin() + (found.backwards ? 1 : 0), first);
  separator = ' ';
  directed = found.directed;
  return true;
}

void check_vertex_name(const Input& input, std::string_view name) {
  if (name.empty())
    input.fail("a cell is empty where a vertex belongs");
  const auto has = [name](std::string_view any) { return name.find_first_of(any) != nowhere; };
  if (has("\r\n"))
    input.fail("a name runs over several lines, so a quote may be unclosed");
  if (has("([{") != has(")]}"))
    input.fail(text::quote(name) + " has an unmatched bracket: write an edge as 'a b' or 'a,b'");
  if (has(" ") && name.find_first_not_of("0123456789 ") == nowhere)
    input.fail(text::quote(name) + " is several numbers in one cell: keep to one separator");
}

void note_doubtful_names(const Input& input, const Names& names) {
  for (const std::string_view missing : {"NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "NULL", "\\N"})
    if (names.find(missing))
      input.note({}, fmt::format("read {} as a vertex; if it marks a missing value, empty those "
                                 "cells",
                                 text::quote(missing)));
  constexpr Vertex most_typed_by_hand = 100'000;
  Names skeletons;
  for (Vertex vertex = 0; vertex < std::min(names.size(), most_typed_by_hand); ++vertex) {
    const std::string name = names[vertex];
    std::string skeleton = name.size() > 1 ? text::ascii_lower(name) : name;
    for (std::size_t at = skeleton.size(); at-- > 0;)
      skeleton.erase(at, text::space_length(std::string_view(skeleton).substr(at)));
    if (skeleton.ends_with('.') || skeleton.ends_with(".0"))
      skeleton.erase(skeleton.rfind('.'));
    if (const Vertex twin = skeletons.intern(skeleton); twin != vertex)
      return input.note({}, fmt::format("{} and {} look alike, but are two vertices",
                                        text::quote(names[twin]), text::quote(name)));
  }
}

} // namespace whowins::graph
