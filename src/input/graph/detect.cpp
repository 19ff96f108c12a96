// Detects a graph's format from its first lines: by a signature such as "<?xml" if there is one,
// and otherwise by the shape of most lines.

#include "input/graph/edge_columns.hpp"
#include "input/graph/formats.hpp"

#include <fmt/core.h>

namespace whowins::graph {
namespace {

constexpr std::size_t lines_to_detect = 100;

bool starts_with_any(std::string_view line, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [line](auto start) { return line.starts_with(start); });
}

/// The format whose signature is on the current line, if any. Such a line starts the graph, even
/// below a title.
std::optional<Format> format_by_signature(const text::Lines& input, bool is_first) {
  const std::string_view line = text::trim(input.text());
  const std::string start = text::ascii_lower(line.substr(0, 20));
  if (without_nauty_header(line).size() != line.size())
    return Format::Graph6;
  if (starts_with_any(start, {"<?xml", "<graphml", "<gexf", "<!--", "<!doctype"}) ||
      (start.starts_with('<') && start.find(":graphml") != start.npos))
    return Format::GraphMl;
  if (line.starts_with("/*") || (line.ends_with('{') && starts_as_dot(line)))
    return Format::Dot;
  if (starts_with_any(start, {"%%matrixmarket", "%matrixmarket"}))
    return Format::MatrixMarket;
  if (starts_with_any(start, {"*vertices", "*network"}))
    return Format::Pajek;
  if (starts_with_any(start, {"graph [", "graph["}) || (line == "[" && !is_first))
    return Format::Gml;
  if (line == "{" || line == "[" ? is_first : text::starts_as_json(line) && !is_nauty_graph(line))
    return Format::Json;
  return is_dimacs_problem(input) ? std::optional(Format::Dimacs) : std::nullopt;
}

/// Whether the line has at least three words, and no separator or arrow.
bool is_prose(std::string_view line) {
  return std::ranges::count(line, ' ') >= 2 && line.find_first_of(",;\t<>") == line.npos &&
         line.find(" -") == line.npos;
}

bool is_mermaid_heading(std::string_view line) {
  line = line.substr(0, 80);
  const std::string_view kind = input::take_cell(line, " ");
  input::take_separators(line, " ");
  constexpr std::array directions{"TD", "TB", "BT", "LR", "RL"};
  return (kind == "graph" || kind == "flowchart") &&
         std::ranges::count(directions, input::take_cell(line, " ;")) > 0;
}

/// Tells networkx's two kinds of adjacency list apart. Both start with the same timestamp, but only
/// the multiline kind has attributes.
Format networkx_adjacency_format(text::Lines& input) {
  bool may_be_counts = true;
  for (std::size_t rows = 0; input.next() && (rows < lines_to_detect || may_be_counts); ++rows) {
    const std::string_view line = content_of(input.text());
    if (line.ends_with('}'))
      return Format::Multiline;
    may_be_counts &= line.empty() || line.ends_with(" 0");
  }
  if (may_be_counts)
    input.fail({}, "each 0 may be a vertex or a count: give " +
                       input.option("format", "adjacency|multiline"));
  return Format::Adjacency;
}

} // namespace

Format detect_format(text::Lines& input) {
  if (input.has_extension(".metis"))
    return Format::Metis;
  // These formats would be misread as the edge list of a different graph. TGF without labels, whose
  // first line is one word, is let through: as an edge list it gives the right graph.
  const std::string_view start = input.peek(1).substr(0, 1U << 16U);
  const bool starts_with_cells = start.find_first_of(" \t") < start.find('\n');
  for (const std::string_view extension : {".gdf", ".lgl", ".sif", ".stp", ".tgf"})
    if (starts_with_cells && input.has_extension(extension))
      input.fail({}, fmt::format("the format {} is not supported: save the graph as GraphML or an "
                                 "edge list, or give {} if the file is in another format",
                                 extension, input.option("format")));
  std::size_t lines = 0;
  std::size_t titles = 0;
  std::size_t nauty_graphs = 0;
  std::size_t colon_rows = 0;
  std::size_t networkx_rows = 0;
  std::size_t bar_rows = 0;
  std::size_t mermaid_line = 0;
  bool only_nauty_alphabet = true;
  bool starts_as_nauty = false;
  while (lines < lines_to_detect && input.next()) {
    const std::string_view line = content_of(input.text());
    if (lines == 0 && input.text().starts_with("# GMT "))
      return networkx_adjacency_format(input);
    if (lines == 0 && is_usual_header(input, line))
      return Format::Edges;
    if (lines == titles && is_mermaid_heading(line))
      mermaid_line = input.number();
    // The word "Graphs" is valid graph6, so one line proves nothing. Two lines are enough, and
    // stopping there avoids waiting on a pipe for more.
    if (is_nauty_graph(line)) {
      starts_as_nauty |= lines == 0;
      ++nauty_graphs;
    } else if (const std::optional<Format> format = format_by_signature(input, lines == 0)) {
      // A DOT graph whose brace is not at a line's end may hold "graph [".
      return format == Format::Gml && starts_as_dot(input.seen()) ? Format::Dot : *format;
    } else if (lines == titles && is_prose(line) && !is_dimacs_comment(line)) {
      ++titles;
    }
    networkx_rows += line.ends_with(" {}") && std::ranges::count(line, ' ') > 1 &&
                             input.number() == networkx_rows + 1
                         ? 1
                         : 0;
    colon_rows += colon_after_vertex(line) != line.npos ? 1 : 0;
    bar_rows += line.find('|') != line.npos ? 1 : 0;
    only_nauty_alphabet &= line.empty() || has_nauty_alphabet(line);
    // The comments of a DIMACS file may run on for any length.
    lines += line.empty() || is_dimacs_comment(line) ? 0 : 1;
    if (nauty_graphs == 2 && lines == titles + 2)
      break;
  }

  if (networkx_rows > 1) // Tested before DOT, since the first row may be "graph a {}".
    return Format::Edges;
  if (starts_as_dot(input.seen()))
    return Format::Dot;
  if (mermaid_line > 0)
    input.fail({mermaid_line}, "this is Mermaid, which is not supported: write it in DOT, or as "
                               "lines such as 'a -> b'");
  if (nauty_graphs > 0 && lines == titles + nauty_graphs)
    return Format::Graph6;
  // Damaged graph6 goes to its own parser for a precise error. But rows such as "Ann|Bob" use the
  // same alphabet.
  if (lines > 0 && only_nauty_alphabet && (nauty_graphs > 0 || bar_rows < 2))
    return Format::Graph6;
  if (2 * colon_rows > lines)
    return Format::Adjacency;
  if (!starts_as_nauty && 2 * nauty_graphs >= lines && nauty_graphs > 0)
    input.fail({}, "graph6 lines are mixed with other text: put # before that text, or give " +
                       input.option("format", "edges") + " if they are names of vertices");
  return Format::Edges;
}

// Any text may precede a signature, but only prose may precede graph6 that has no header.
std::size_t count_titles(text::Lines& input, Format format) {
  const bool is_nauty = is_nauty_format(format);
  bool only_prose = true;
  for (std::size_t lines = 0; lines <= lines_to_detect && input.next();) {
    const std::string_view line = content_of(input.text());
    if (format_by_signature(input, true) == (is_nauty ? Format::Graph6 : format)) {
      const bool continues =
          format == Format::Dot && (!starts_as_dot(line) || starts_as_dot(input.seen()));
      return continues ? 0 : input.number() - 1;
    }
    if (is_nauty && is_nauty_graph(line))
      return only_prose ? input.number() - 1 : 0;
    only_prose &= line.empty() || is_prose(line);
    lines += line.empty() ? 0 : 1;
  }
  return 0;
}

} // namespace whowins::graph
