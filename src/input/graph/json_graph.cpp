// Reads a graph from JSON: a table of edges, with or without a list of nodes, or a map from each
// vertex to its neighbours.

#include "input/graph/edge_columns.hpp"
#include "input/graph/formats.hpp"
#include "input/table/json_table.hpp"

#include <fmt/core.h>

namespace whowins::graph {
namespace {

using input::JsonTable;
using text::JsonValue;

/// The value as a name. A list becomes a tuple such as "(0, 1)", which is how networkx names the
/// vertices of a grid.
std::string json_name(const JsonValue& value, int depth = 0) {
  if (!value.is_array())
    return std::string(value.text);
  std::string tuple;
  for (const JsonValue& item : value.items())
    tuple.append(tuple.empty() ? "" : ", ") += depth < 8 ? json_name(item, depth + 1) : "...";
  return '(' + tuple + ')';
}

/// The first of these fields that is not null.
const JsonValue& any_field(const JsonValue& record, std::initializer_list<std::string_view> paths) {
  for (const std::string_view path : paths)
    if (const JsonValue& field = input::field_of(record, path); !field.is_null())
      return field;
  static const JsonValue none;
  return none;
}

bool is_false(const JsonValue& value) {
  return std::ranges::count(std::array{"false", "0", "0.0", "no"}, text::ascii_lower(value.text)) >
         0;
}

class JsonGraphReader {
public:
  JsonGraphReader(text::Lines& input, const ReadOptions& options)
      : input_(input), options_(options), document_(input, true) {}

  NamedGraph read() {
    const JsonValue& root = document_.root();
    const JsonValue& outer = root["graph"]["edges"].is_array() ? root["graph"] : root;
    const JsonValue& elements = outer["elements"].is_object() ? outer["elements"] : outer;
    const JsonValue& nodes = any_field(elements, {"nodes", "vertices"});
    const JsonValue& links = any_field(elements, {"links", "edges", "adjacency"});
    // In a map of neighbours a vertex may be named "edges", but then its list holds plain names.
    if (!links.is_array() ||
        (links.count > 0 ? !links.items()[0].is_structured() : !nodes.is_structured()))
      return read_bare(root);

    if (const JsonValue& directed = outer["directed"]; !directed.is_null())
      directedness_.declare(!is_false(directed), file_);
    const std::string_view type = outer["options"]["type"].text; // Graphology writes this.
    if (type == "directed" || type == "undirected")
      directedness_.declare(type == "directed", file_);
    if (!nodes.is_structured())
      return read_bare(links);
    read_nodes(nodes);
    if (links.key == "adjacency")
      read_adjacency(links);
    else
      read_table(JsonTable(links));
    // Graphology's edges are arcs unless they say otherwise.
    NamedGraph named = std::move(nodes_).finish(
        directedness_.directed() || (type == "mixed" && !directedness_.is_declared()), !has_ids_);
    if (links.key == "adjacency" && !named.graph.directed)
      merge_both_ways(named.graph);
    if (is_false(any_field(outer, {"multigraph", "options.multi"})))
      merge_parallel(named.graph);
    check_bundles(named.graph, file_);
    return named;
  }

private:
  /// Reads a graph that has no list of nodes.
  NamedGraph read_bare(const JsonValue& value) {
    declares_nodes_ = false;
    const JsonTable table(value);
    const bool is_table = value.is_array() || !options_.columns.empty() || names_ends(table, value);
    if (is_table)
      read_table(table);
    else
      read_neighbours(value, table);
    if (nodes_.ids().size() == 0)
      file_.fail("there is no graph here: expected a list of edges, or nodes and links");
    NamedGraph named = std::move(nodes_).finish(false, false);
    if (is_table)
      finish_edge_list(named.graph, directedness_, options_, file_);
    else
      finish_adjacency_list(named.graph, directedness_, true, options_, input_);
    named.columns = columns_;
    return named;
  }

  /// Whether the headings name the two ends of an edge. A map of neighbours may have vertices such
  /// as "u" and "v", but those also occur in the cells, or as keys of `object`.
  static bool names_ends(const JsonTable& table, const JsonValue& object) {
    const auto ends = usual_ends(table.header().cells);
    return ends && std::ranges::none_of(*ends, [&](std::size_t end) {
             const std::string& name = table.header().cells[end];
             if (!table.is_by_column())
               return object.find(name) != nullptr;
             for (const std::size_t row : polled(table.size()))
               for (const std::size_t column : *ends)
                 if (table.cell(row, column).text == name)
                   return true;
             return false;
           });
  }

  /// Cytoscape keeps a node's fields under "data". There networkx writes the id twice: as text in
  /// "id", and unchanged in "value".
  void read_nodes(const JsonValue& list) {
    for (const JsonValue& node : list.items()) {
      const std::string id =
          list.is_object()
              ? std::string(node.key)
              : json_name(node.is_object() ? any_field(node, {"id", "key", "data.value", "data.id"})
                                           : node);
      has_ids_ &= !id.empty();
      const std::string label = json_name(
          id.empty()
              ? any_field(node, {"name", "data.name", "label"})
              : any_field(node, {"label", "name", "attributes.label", "data.label", "data.name"}));
      if (id.empty())
        places_.intern(label);
      nodes_.add(id.empty() ? std::to_string(nodes_.ids().size()) : id, label, file_);
    }
  }

  /// The id of an edge's end. If the nodes have no ids, a string is a node's name, and a number is
  /// its index in the list.
  std::string id_of(const JsonValue& end) const {
    const auto place = !has_ids_ && end.is_string() && places_.size() == nodes_.ids().size()
                           ? places_.find(end.text)
                           : std::nullopt;
    return place ? std::to_string(*place) : json_name(end);
  }

  void declare(const std::string& name) {
    if (!declares_nodes_ && !name.empty() && !nodes_.ids().find(name))
      nodes_.add(name, {}, file_);
  }

  void connect(const std::string& from, const std::string& to, std::uint32_t copies) {
    declare(from);
    declare(to);
    nodes_.connect(from, to, file_, copies);
  }

  void read_table(const JsonTable& table) {
    if (table.size() == 0)
      return;
    input::TableRow top = table.header();
    bool has_header = !top.cells.empty();
    std::size_t first = 0;
    if (!has_header) {
      for (std::size_t column = 0; column < table.width(0); ++column)
        top.cells.push_back(json_name(table.cell(0, column)));
      has_header = options_.layout.header.value_or(
          !std::ranges::all_of(options_.columns, input::is_column_number) ||
          (top.cells.size() > 1 &&
           text::ascii_lower(top.cells[0] + top.cells[1]) == "sourcetarget"));
      first = has_header ? 1 : 0;
    } else if (options_.columns.empty() && !usual_ends(top.cells)) {
      file_.fail(fmt::format("choose the two ends of an edge with {}: the fields are {}",
                             input_.option("columns", "FROM,TO"), top.listed()));
    }
    const EdgeColumns columns = EdgeColumns::of(input_, top, has_header, options_, {0, 1});
    const auto [from, to] = columns.ends;
    if (has_header)
      columns_ = text::printable(fmt::format("{} and {}", top.cell(from), top.cell(to)));
    input::TableRow row;
    for (std::size_t index = first; index < table.size(); ++index) {
      poll_deadline(8);
      row.cells.assign(std::min(table.width(index), std::max(top.cells.size(), columns.third + 1)),
                       {});
      for (const std::size_t column : {columns.third, columns.direction})
        if (column < row.cells.size())
          row.cells[column] = json_name(table.cell(index, column));
      connect(id_of(table.cell(index, from)), id_of(table.cell(index, to)),
              columns.multiplicity(row, options_, directedness_, file_));
    }
  }

  void read_adjacency(const JsonValue& rows) {
    if (rows.count != nodes_.ids().size())
      file_.fail(R"(expected a row of "adjacency" for each of the "nodes")");
    for (Vertex vertex = 0; vertex < rows.count; ++vertex)
      for (const JsonValue& neighbour : rows.items()[vertex].items())
        connect(nodes_.ids()[vertex], json_name(neighbour["id"]), 1);
  }

  /// Reads a map from each vertex to its neighbours, which are the items of a list or the keys of
  /// an object. For a multigraph, networkx puts a record for each parallel edge under the key.
  void read_neighbours(const JsonValue& map, const JsonTable& table) {
    if (table.is_by_column() && table.size() > 0 && map.items()[0].is_object() &&
        !table.cell(0, 0).is_object())
      return read_table(table); // These are columns, as pandas writes them.
    for (const JsonValue& row : map.items())
      declare(std::string(row.key));
    for (const JsonValue& row : map.items()) {
      if (!row.is_structured() ||
          (row.is_array() && std::ranges::any_of(row.items(), &JsonValue::is_structured)))
        file_.fail(fmt::format(R"(expected the names of the neighbours of {}, or else the lists )"
                               R"("nodes" and "links")",
                               text::quote(row.key)));
      for (const JsonValue& item : row.items()) {
        const bool is_bundle =
            item.count > 1 && std::ranges::all_of(item.items(), &JsonValue::is_object);
        connect(std::string(row.key), std::string(row.is_object() ? item.key : item.text),
                is_bundle ? static_cast<std::uint32_t>(item.count) : 1);
      }
    }
  }

  text::Lines& input_;
  const ReadOptions& options_;
  const text::JsonDocument document_;
  const Origin file_ = origin(input_, 1);
  Directedness directedness_{options_};
  NodeList nodes_;
  bool declares_nodes_ = true;
  bool has_ids_ = true;
  Names places_; ///< The names of nodes without ids.
  std::string columns_;
};

} // namespace

NamedGraph read_json(text::Lines& input, const ReadOptions& options) {
  return JsonGraphReader(input, options).read();
}

} // namespace whowins::graph
