// Graphs in JSON: node-link data, and networkx's adjacency and Cytoscape forms of it.

#include <deque>

#include "graph/assembly.hpp"
#include "graph/formats.hpp"
#include "text/json_document.hpp"

namespace whowins::graph {
namespace {

using text::JsonValue;

/// A list is a tuple, as networkx writes the vertex of a grid.
std::string json_name(const JsonValue& value, int depth = 0) {
  if (!value.is_structured())
    return std::string(value.text);
  std::string tuple;
  for (const JsonValue& item : value.items())
    tuple.append(tuple.empty() ? "" : ", ") += depth < 8 ? json_name(item, depth + 1) : "...";
  return '(' + tuple + ')';
}

/// Cytoscape keeps the fields under "data", and networkx an id there that is only text.
std::string json_field(const JsonValue& item, std::string_view key) {
  const JsonValue& data = item["data"];
  if (item.find(key) != nullptr)
    return json_name(item[key]);
  return json_name(data[key == "id" && data.find("value") != nullptr ? "value" : key]);
}

} // namespace

NamedGraph read_node_link(Input& input, const ReadOptions& options) {
  const text::JsonDocument whole(input);
  const JsonValue& document = whole.root();
  const Origin file = origin(input, 1);
  const JsonValue& elements =
      document.find("elements") != nullptr ? document["elements"] : document;
  const JsonValue& items = elements["nodes"];
  const JsonValue& links = elements[elements.find("links") != nullptr ? "links" : "edges"];
  const JsonValue& rows = elements["adjacency"];
  if (!items.is_array() || !(links.is_array() || (rows.is_array() && rows.count == items.count)))
    file.fail(R"(expected node-link JSON, which has the lists "nodes" and "links")");
  Orientation orientation(options);
  if (const JsonValue& directed = document["directed"]; !directed.is_null())
    orientation.state(directed.is_string() || (directed.text != "false" && directed.text != "0" &&
                                               directed.text != "0.0"),
                      file);

  NodeList nodes;
  std::deque<std::string> ids; // Without ids, a link gives the places of its nodes.
  for (const JsonValue& item : items.items()) {
    const std::string id = item.is_object() ? json_field(item, "id") : json_name(item);
    nodes.add(ids.emplace_back(id.empty() ? std::to_string(ids.size()) : id),
              id.empty() ? json_field(item, "name") : "", file);
  }
  if (links.is_array())
    for (const JsonValue& link : links.items())
      nodes.connect(json_field(link, "source"), json_field(link, "target"), file);
  else
    for (std::size_t row = 0; row < rows.count; ++row)
      for (const JsonValue& neighbour : rows.items()[row].items())
        nodes.connect(ids[row], json_field(neighbour, "id"), file);
  NamedGraph named = std::move(nodes).finish(orientation.directed());
  if (!links.is_array() && !named.graph.directed)
    merge_both_ways(named.graph);
  return named;
}

} // namespace whowins::graph
