// Adjacency lists, with a row for each vertex: "a: b c" as House of Graphs and nauty write it, or
// "a b c" as networkx does. In networkx's multiline form, "a 2" is followed by a row for each of
// the two neighbours.

#include "input/graph/assembly.hpp"
#include "input/graph/edge_row.hpp"
#include "input/graph/formats.hpp"

#include <fmt/core.h>

namespace whowins::graph {

std::size_t colon_after_vertex(std::string_view line) {
  const std::size_t colon =
      line.ends_with(':') ? line.find(':') : std::min(line.find(": "), line.find(":\t"));
  const bool fits =
      colon != line.npos && text::trim(line.substr(0, colon)).find_first_of(" \t,;\"") == line.npos;
  return fits ? colon : line.npos;
}

NamedGraph read_adjacency_list(text::Lines& input, const ReadOptions& options, Format format) {
  NamedGraph list;
  Directedness directedness(options);
  std::vector<std::size_t> row_of; // By vertex: its line, or 0.
  bool has_colons = false;
  const std::string comments = options.layout.comments.value_or(std::string(usual_comments));
  input::TableRow row;
  Vertex head = no_vertex;
  std::uint64_t neighbours_left = 0;
  while (input.next()) {
    std::string_view content =
        text::trim(without_attributes(input::without_comment(input.text(), comments)));
    content = content.substr(0, is_fence(content) ? 0 : content.npos);
    const std::size_t colon = colon_after_vertex(content);
    if (head == no_vertex &&
        (content.empty() || (colon == content.npos && content.ends_with('.')))) {
      if (directedness.scan_heading(input); !content.empty())
        input::note_skipped(input, "a title");
      continue;
    }
    content = content.substr(0, content.find_last_not_of(",; \t") + 1);
    std::string_view rest = colon == content.npos ? content : text::trim(content.substr(colon + 1));
    if (colon != content.npos && rest.find_first_of("[{") == 0 &&
        rest.find_first_of("]}") == rest.size() - 1)
      rest = rest.substr(1, rest.size() - 2);
    const char separator = input::guess_separator(rest);
    row.split(input, rest, separator == '\0' ? ' ' : separator);
    std::erase(row.cells, "");
    if (has_colons |= colon != content.npos; colon != content.npos)
      row.cells.emplace(row.cells.begin(), text::trim(content.substr(0, colon)));
    else if (has_colons && !content.empty())
      input.fail("expected a vertex, a colon and its neighbours; a file may hold only one graph");
    for (const std::string& name : has_colons ? std::span(row.cells) : std::span<std::string>())
      if (const std::string_view flaw = flaw_of_name(name); !flaw.empty())
        input.fail(fmt::format("{} {}", text::quote(name), flaw));
    std::span<const std::string> names = row.cells;
    if (!names.empty() && neighbours_left == 0) {
      head = checked_intern(list.names, names.front(), origin(input));
      if (row_of.resize(list.names.size()); std::exchange(row_of[head], input.number()) != 0)
        input.fail(text::quote(names.front()) +
                   " has a row already; a file may hold only one graph");
      names = names.subspan(1);
      if (format == Format::Multiline && (names.size() != 1 || !natural(names.front())))
        input.fail("expected a vertex and the number of its neighbours");
      if (format == Format::Multiline)
        neighbours_left = *natural(std::exchange(names, {}).front());
    } else if (!names.empty()) {
      if (--neighbours_left; names.size() > 1)
        input.fail("expected one neighbour");
    }
    check_size(list.graph.edges.size() + names.size(), origin(input));
    for (const std::string& name : names)
      list.graph.edges.push_back({head, checked_intern(list.names, name, origin(input))});
  }
  if (head == no_vertex)
    input.fail({}, "there is no graph here");
  if (neighbours_left > 0)
    input.fail({row_of[head]}, fmt::format("the file ends before all neighbours of {} are listed",
                                           text::quote(list.names[head])));
  row_of.resize(list.graph.order = list.names.size());
  if (const auto rowless = std::ranges::find(row_of, 0U);
      rowless != row_of.end() && !has_colons && !options.format)
    input.fail({},
               fmt::format("{} has no row, so some names may contain spaces; if none does, give {}",
                           text::quote(list.names[static_cast<Vertex>(rowless - row_of.begin())]),
                           input.option("format", "adjacency")));
  finish_adjacency_list(list.graph, directedness, has_colons, options, input);
  return list;
}

} // namespace whowins::graph
