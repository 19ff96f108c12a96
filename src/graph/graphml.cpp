#include "graph/assembly.hpp"
#include "graph/formats.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <utility>

namespace whowins::graph {
namespace {

/// The element's name without a namespace prefix.
std::string_view xml_tag(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

class GraphMlReader {
public:
  GraphMlReader(Input& input, const ReadOptions& options) : input_(input), orientation_(options) {}

  NamedGraph read() {
    const pugi::xml_node graph = only_graph(parse());
    // An edge may come before its nodes.
    walk(graph, [this](pugi::xml_node element) {
      if (xml_tag(element) == "node")
        add_node(element);
      else if (xml_tag(element) == "hyperedge")
        at(element).fail("a hyperedge cannot be played on: an edge needs exactly two ends");
    });
    walk(graph, [this](pugi::xml_node element) {
      if (xml_tag(element) == "edge")
        add_edge(element);
    });
    if (edges_.empty())
      state_default_direction(graph, at(graph));
    return {{names_.size(), std::move(edges_), orientation_.directed()}, std::move(names_)};
  }

private:
  pugi::xml_node parse() {
    while (input_.next()) {
      line_starts_.push_back(text_.size());
      text_.append(input_.text()) += '\n';
    }
    const pugi::xml_parse_result result = document_.load_buffer_inplace(
        text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory)
      throw std::bad_alloc();
    if (!result)
      at(result.offset).fail("malformed XML: " + text::ascii_lower(result.description()));
    return document_.document_element();
  }

  pugi::xml_node only_graph(pugi::xml_node root) const {
    if (xml_tag(root) != "graphml")
      at(root).fail(fmt::format("this XML is {}, not GraphML", text::quote(root.name())));
    pugi::xml_node graph;
    for (const pugi::xml_node top : document_)
      for (const pugi::xml_node child : top)
        if (xml_tag(child) == "graph" && !std::exchange(graph, child).empty())
          at(child).fail("a second graph starts here, but a GraphML file may hold only one");
    if (graph.empty())
      at(root).fail("there is no <graph> element");
    return graph;
  }

  /// Visits the elements of a graph and of those nested in it, in order and without recursion.
  template <class Visit>
  static void walk(pugi::xml_node graph, Visit visit) {
    for (pugi::xml_node element = graph;;) {
      visit(element);
      const std::string_view tag = xml_tag(element);
      if ((tag == "graph" || tag == "node" || tag == "edge") && !element.first_child().empty()) {
        element = element.first_child();
        continue;
      }
      while (element != graph && element.next_sibling().empty())
        element = element.parent();
      if (element == graph)
        return;
      element = element.next_sibling();
    }
  }

  void add_node(pugi::xml_node node) {
    const std::string_view id = required(node, "id");
    const Vertex fresh = names_.size();
    if (checked_intern(names_, id, at(node)) != fresh)
      at(node).fail(fmt::format("there is already a node {}", text::quote(id)));
  }

  void add_edge(pugi::xml_node edge) {
    const Origin here = at(edge);
    const std::string directed = text::ascii_lower(edge.attribute("directed").value());
    if (directed.empty())
      state_default_direction(edge.parent(), here);
    else if (directed == "true" || directed == "1")
      orientation_.state(true, here);
    else if (directed == "false" || directed == "0")
      orientation_.state(false, here);
    else
      here.fail(fmt::format("directed must be true or false, not {}", text::quote(directed)));
    check_size(edges_.size() + 1, here);
    edges_.push_back({end_of(edge, "source"), end_of(edge, "target")});
  }

  void state_default_direction(pugi::xml_node graph, Origin user) {
    const std::string value = text::ascii_lower(graph.attribute("edgedefault").value());
    if (value == "directed" || value == "undirected")
      orientation_.state(value == "directed", user);
    else if (!value.empty())
      at(graph).fail("edgedefault must be directed or undirected, not " + text::quote(value));
  }

  Vertex end_of(pugi::xml_node edge, const char* end) const {
    const std::string_view id = required(edge, end);
    const std::optional<Vertex> vertex = names_.find(id);
    if (!vertex)
      at(edge).fail(fmt::format("the edge's {} {} is not a node", end, text::quote(id)));
    return *vertex;
  }

  std::string_view required(pugi::xml_node element, const char* attribute) const {
    const std::string_view value = element.attribute(attribute).value();
    if (value.empty())
      at(element).fail(fmt::format("this <{}> has no {}", element.name(), attribute));
    return value;
  }

  Origin at(pugi::xml_node element) const { return at(element.offset_debug()); }
  Origin at(std::ptrdiff_t offset) const {
    const auto after = std::ranges::upper_bound(line_starts_, static_cast<std::size_t>(offset));
    return origin(input_, after - line_starts_.begin());
  }

  Input& input_;
  Orientation orientation_;
  std::string text_; ///< The document points into it.
  std::vector<std::size_t> line_starts_;
  pugi::xml_document document_;
  Names names_;
  std::vector<Edge> edges_;
};

} // namespace

NamedGraph read_graphml(Input& input, const ReadOptions& options) {
  return GraphMlReader(input, options).read();
}

} // namespace whowins::graph
