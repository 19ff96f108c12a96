// The formats that declare the number of vertices, number them from 1, and have one record per
// line: DIMACS, PACE, Matrix Market, METIS and Pajek. Debian's libraries for them are all under the
// GPL.

#include "base/text/code_points.hpp"
#include "input/graph/assembly.hpp"
#include "input/graph/formats.hpp"

#include <fmt/core.h>

namespace whowins::graph {
namespace {

struct RecordLine : input::TableRow {
  /// Steps to the next line that has content.
  bool next(text::Lines& input) {
    while (input.next())
      if (const std::string_view content = content_of(input.text()); !content.empty()) {
        if (cells.clear(); !is_dimacs_comment(content))
          read(input, content);
        if (!cells.empty())
          return true;
      }
    return false;
  }

  void read(const text::Lines& input, std::string_view content) {
    // Nearly every line of a large file has nothing but spaces between its cells.
    static constexpr text::ByteSet markup(
        [](char byte) { return std::string_view(",;\"").find(byte) != std::string_view::npos; });
    if (!markup.occurs_in(content)) {
      while (input::take_separators(content, " "), !content.empty())
        cells.emplace_back(input::take_cell(content, " "));
      return;
    }
    const bool is_plain =
        content.find_first_of(",;") == content.npos || content.find('"') != content.npos;
    split(input, content, is_plain ? ' ' : input::guess_separator(content, ";,"));
    std::erase(cells, "");
  }

  std::string tag(std::size_t index = 0) const { return text::ascii_lower(cell(index)); }

  Vertex vertex(const text::Lines& input, std::size_t index, Vertex order) const {
    const std::uint64_t number = natural(cell(index)).value_or(0);
    if (number == 0 || number > order)
      input.fail(
          fmt::format("expected a vertex from 1 to {}, but found {}", order,
                      cell(index).empty() ? "the end of the line" : text::quote(cell(index))));
    return static_cast<Vertex>(number - 1);
  }

  Edge edge(const text::Lines& input, std::size_t index, const Graph& graph) const {
    check_size(graph.edges.size() + 1, origin(input));
    return {vertex(input, index, graph.order), vertex(input, index + 1, graph.order)};
  }

  /// Whether this is the "problem line" of DIMACS or PACE: "p kind n m".
  bool is_problem() const {
    return tag() == "p" && !natural(cell(1)) && natural(cell(2)) && natural(cell(3));
  }
};

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

void require_count(std::uint64_t promised, std::uint64_t listed, Origin heading) {
  if (promised != listed)
    heading.fail(fmt::format("this line promises {}, but the file lists {}",
                             text::counted(promised, "edge"), listed));
}

} // namespace

bool is_dimacs_comment(std::string_view line) {
  return line == "c" || line == "C" ||
         (line.size() > 1 && (line[0] | ' ') == 'c' &&
          text::space_length(line.substr(1)) + (line[1] == ',' || line[1] == ';') > 0);
}

bool is_dimacs_problem(const text::Lines& input) {
  RecordLine record;
  if (const std::string_view content = content_of(input.text()); content.find('"') == content.npos)
    record.read(input, content);
  return record.is_problem();
}

NamedGraph read_dimacs(text::Lines& input, const ReadOptions& options) {
  RecordLine record;
  while (record.next(input) && !is_any_of(record.tag(), {"p", "e", "a"}))
    input::note_skipped(input, "a title");
  if (!record.is_problem())
    input.fail("expected a line 'p edge n m' or 'p sp n m' before the edges");
  const Origin heading = origin(input);
  const bool is_pace = is_any_of(record.tag(1), {"tw", "td", "tdp", "ds", "vc", "cep", "tww"});
  const bool directed = !is_pace && !is_any_of(record.tag(1), {"edge", "edges", "col", "clq"});
  const std::uint64_t promised = *natural(record.cell(3));
  Graph graph{checked_order(*natural(record.cell(2)), heading), {}, directed};
  check_size(promised, heading);
  Directedness(options).declare(directed, heading);

  const std::string_view edge_tag = is_pace ? "" : directed ? "a " : "e ";
  while (record.next(input)) {
    if (is_pace || record.tag() == edge_tag.substr(0, 1))
      graph.edges.push_back(record.edge(input, is_pace ? 0 : 1, graph));
    else if (!is_any_of(record.tag(), {"n", "d", "v", "x"})) // Weights and generator settings.
      input.fail(fmt::format("expected '{}u v' under the 'p' of line {}, but found {}", edge_tag,
                             heading.line, text::quote(input.text())));
  }

  // Where edges are listed both ways, some writers count lines and others edges.
  const std::size_t listed = graph.edges.size();
  if (!directed && !is_pace)
    merge_both_ways(graph);
  if (promised != graph.edges.size())
    require_count(promised, listed, heading);
  Names names = Names::numbered(graph.order, 1);
  return {std::move(graph), std::move(names)};
}

NamedGraph read_matrix_market(text::Lines& input, const ReadOptions& options) {
  RecordLine record;
  if (input.next())
    record.read(input, input.text());
  if (record.tag(2) != "coordinate")
    input.fail("expected '%%MatrixMarket matrix coordinate': save the matrix as a sparse one");
  if (!is_any_of(record.tag(4), {"general", "symmetric", "skew-symmetric", "hermitian"}))
    input.fail("expected 'general' or 'symmetric' as the fifth word, but found " +
               text::quote(record.cell(4)));
  const bool directed = record.tag(4) == "general";
  const bool is_integer = record.tag(3) == "integer";
  bool has_noted = false;
  Directedness(options).declare(directed, origin(input));
  if (!record.next(input) || !natural(record.cell(0)) || record.cell(0) != record.cell(1) ||
      !natural(record.cell(2)))
    input.fail("expected 'n n entries', since a graph's matrix is square");
  const Origin heading = origin(input);
  const std::uint64_t promised = *natural(record.cell(2));
  Graph graph{checked_order(*natural(record.cell(0)), heading), {}, directed};
  std::uint64_t listed = 0;
  for (; record.next(input); ++listed) {
    const double value =
        record.cells.size() > 2 ? std::strtod(record.cells[2].c_str(), nullptr) : 1;
    const Edge edge = record.edge(input, 0, graph);
    if (value != 0 || record.cells.size() > 3)
      graph.add(edge,
                value == 1 || options.third_column != ReadOptions::ThirdColumn::Count
                    ? 1
                    : copies_in(fmt::format("{}", value), options.third_column, origin(input)));
    if (is_integer && value > 1 && !options.third_column && !std::exchange(has_noted, true))
      input.note(input.place(),
                 "ignored the entries as weights; if they count parallel edges, give " +
                     input.option("third-column", "count"));
  }
  require_count(promised, listed, heading);
  if (!directed)
    merge_both_ways(graph);
  check_bundles(graph, heading);
  Names names = Names::numbered(graph.order, 1);
  return {std::move(graph), std::move(names)};
}

NamedGraph read_metis(text::Lines& input, const ReadOptions& options) {
  RecordLine record;
  if (!record.next(input) || !natural(record.cell(0)) || !natural(record.cell(1)) ||
      record.cells.size() > 4 || record.cell(2).find_first_not_of("01") != std::string::npos)
    input.fail("expected METIS's line 'n m', perhaps with the flags for weights");
  const Origin heading = origin(input);
  Directedness(options).declare(false, heading);
  const std::uint64_t promised = *natural(record.cell(1));
  Graph graph{checked_order(*natural(record.cell(0)), heading)};
  // The three digits say whether a row has the vertex's size, the vertex's weights, and a weight
  // after each neighbour.
  const std::uint64_t flags = natural(record.cell(2)).value_or(0);
  const std::uint64_t skipped =
      flags / 100 % 10 + flags / 10 % 10 * natural(record.cell(3)).value_or(1);
  for (std::uint64_t vertex = 0; input.next();) {
    if (text::trim(input.text()).starts_with('%'))
      continue;
    record.cells.clear();
    record.read(input, content_of(input.text()));
    if (vertex >= graph.order && !record.cells.empty())
      input.fail(fmt::format("line {} promises only {} rows", heading.line, graph.order));
    check_size(graph.edges.size() + record.cells.size(), origin(input));
    for (std::uint64_t at = skipped; at < record.cells.size(); at += 1 + flags % 10)
      graph.edges.push_back({static_cast<Vertex>(vertex),
                             record.vertex(input, static_cast<std::size_t>(at), graph.order)});
    ++vertex;
  }
  if (!graph.edges.empty() && !lists_both_ways(graph))
    heading.fail("METIS lists each edge in the rows of both its ends, but this file does not");
  merge_both_ways(graph);
  require_count(promised, graph.edges.size(), heading);
  Names names = Names::numbered(graph.order, 1);
  return {std::move(graph), std::move(names), Format::Metis};
}

NamedGraph read_pajek(text::Lines& input, const ReadOptions& options) {
  RecordLine record;
  while (record.next(input) && record.tag() != "*vertices") {
  }
  if (record.tag() != "*vertices" || !natural(record.cell(1)))
    input.fail("expected '*Vertices n'");
  Graph graph{checked_order(*natural(record.cell(1)), origin(input))};
  Names::Aliases labels;
  Directedness directedness(options);
  for (std::string section; input.next();) {
    const std::string_view content = content_of(input.text());
    if (content.empty())
      continue;
    if (section.empty() && !content.starts_with('*')) { // A label may hold anything, unescaped.
      std::string_view rest = content;
      record.split(input, input::take_cell(rest, " "), ' ');
      const bool is_quoted = (rest = text::trim(rest)).starts_with('"');
      rest.remove_prefix(is_quoted ? 1 : 0);
      const std::string_view label = input::take_cell(rest, is_quoted ? "\"" : "\t ");
      if (!label.empty())
        labels.emplace_back(record.vertex(input, 0, graph.order), label);
      continue;
    }
    record.split(input, content, ' ');
    if (content.starts_with('*')) {
      if (section = record.tag();
          !is_any_of(section, {"*edges", "*arcs", "*edgeslist", "*arcslist"}))
        input.fail("expected *Edges, *Arcs, *Edgeslist or *Arcslist, but found " +
                   text::quote(content));
      continue;
    }
    directedness.declare(section.starts_with("*arcs"), origin(input));
    const std::size_t ends = section.ends_with("list") ? record.cells.size() : 2;
    check_size(graph.edges.size() + ends, origin(input));
    for (std::size_t end = 1; end < ends; ++end)
      graph.edges.push_back(
          {record.vertex(input, 0, graph.order), record.vertex(input, end, graph.order)});
  }
  graph.directed = directedness.directed();
  Names names = named_by_labels(Names::numbered(graph.order, 1), std::move(labels));
  return {std::move(graph), std::move(names)};
}

} // namespace whowins::graph
