// GraphML, and Gephi's GEXF, which differs in a few names.

#include "base/text/strings.hpp"
#include "input/graph/assembly.hpp"
#include "input/graph/formats.hpp"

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

/// pugixml parses in one call, which only a failed allocation can interrupt. So this installs an
/// allocator that fails once the deadline has passed.
void fail_allocations_after_deadline() {
  [[maybe_unused]] static const bool once = [] {
    static const pugi::allocation_function allocate = pugi::get_memory_allocation_function();
    pugi::set_memory_management_functions(
        [](std::size_t bytes) { return LimitScope::has_expired() ? nullptr : allocate(bytes); },
        pugi::get_memory_deallocation_function());
    return true;
  }();
}

class GraphMlReader {
public:
  GraphMlReader(text::Lines& input, const ReadOptions& options)
      : input_(input), directedness_(options) {}

  NamedGraph read() {
    const pugi::xml_node graph = only_graph(parse());
    // An edge may come before its nodes.
    walk(graph, [this](pugi::xml_node element) {
      if (xml_tag(element) == "node")
        nodes_.add(element.attribute("id").value(), label_of(element), at(element));
      else if (xml_tag(element) == "hyperedge")
        at(element).fail("a hyperedge cannot be played on: an edge needs exactly two ends");
    });
    walk(graph, [this](pugi::xml_node element) {
      if (xml_tag(element) == "edge")
        add_edge(element);
    });
    if (!nodes_.has_edges())
      declare_default_direction(graph, at(graph));
    return std::move(nodes_).finish(directedness_.directed(), is_gexf_);
  }

private:
  pugi::xml_node parse() {
    for (line_starts_.resize(input_.number()); input_.next();) {
      line_starts_.push_back(text_.size());
      text_.append(input_.text()) += '\n';
    }
    fail_allocations_after_deadline();
    const pugi::xml_parse_result result = document_.load_buffer_inplace(
        text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    LimitScope::check_deadline();
    if (result.status == pugi::status_out_of_memory)
      throw std::bad_alloc();
    if (!result)
      at(result.offset).fail("malformed XML: " + text::ascii_lower(result.description()));
    return document_.document_element();
  }

  pugi::xml_node only_graph(pugi::xml_node root) {
    is_gexf_ = xml_tag(root) == "gexf";
    if (xml_tag(root) != "graphml" && !is_gexf_)
      at(root).fail(fmt::format("this XML is {}, not GraphML or GEXF", text::quote(root.name())));
    pugi::xml_node graph;
    for (const pugi::xml_node top : document_)
      for (const pugi::xml_node child : top)
        if (xml_tag(child) == "graph" && !std::exchange(graph, child).empty())
          at(child).fail("a second graph starts here, but a GraphML file may hold only one");
    for (const pugi::xml_node key : root)
      if (const std::string_view name = key.attribute("attr.name").value();
          (name == "label" || (name == "name" && label_key_.empty())) &&
          std::string_view(key.attribute("for").value()) == "node")
        label_key_ = key.attribute("id").value();
    if (graph.empty())
      at(root).fail("there is no <graph> element");
    return graph;
  }

  /// Visits the elements of a graph and of those nested in it, in order and without recursion.
  template <class Visit>
  static void walk(pugi::xml_node graph, Visit visit) {
    for (pugi::xml_node element = graph;;) {
      poll_deadline(4);
      visit(element);
      const std::string_view tag = xml_tag(element);
      if ((tag == "graph" || tag.starts_with("node") || tag.starts_with("edge")) &&
          !element.first_child().empty()) {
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

  std::string_view label_of(pugi::xml_node node) const {
    return is_gexf_ || label_key_.empty()
               ? node.attribute("label").value()
               : node.find_child_by_attribute("key", label_key_.c_str()).child_value();
  }

  void add_edge(pugi::xml_node edge) {
    const std::string given =
        text::ascii_lower(edge.attribute(is_gexf_ ? "type" : "directed").value());
    if (given.empty())
      declare_default_direction(is_gexf_ ? edge.parent().parent() : edge.parent(), at(edge));
    else if (given == "true" || given == "1" || given == "directed")
      directedness_.declare(true, at(edge));
    else if (given == "false" || given == "0" || given == "undirected")
      directedness_.declare(false, at(edge));
    else
      at(edge).fail("an edge must be directed or undirected, not " + text::quote(given));
    nodes_.connect(edge.attribute("source").value(), edge.attribute("target").value(), at(edge));
  }

  void declare_default_direction(pugi::xml_node graph, Origin user) {
    const std::string value =
        text::ascii_lower(graph.attribute(is_gexf_ ? "defaultedgetype" : "edgedefault").value());
    if (value == "directed" || value == "undirected")
      directedness_.declare(value == "directed", user);
    else if (!value.empty())
      at(graph).fail("edges must be directed or undirected, not " + text::quote(value));
  }

  Origin at(pugi::xml_node element) const { return at(element.offset_debug()); }
  Origin at(std::ptrdiff_t offset) const {
    const auto after = std::ranges::upper_bound(line_starts_, static_cast<std::size_t>(offset));
    return origin(input_, after - line_starts_.begin());
  }

  text::Lines& input_;
  Directedness directedness_;
  std::string text_; ///< The document points into it.
  std::vector<std::size_t> line_starts_;
  pugi::xml_document document_;
  bool is_gexf_ = false;
  std::string label_key_;
  NodeList nodes_;
};

} // namespace

std::string xml_encoding(std::string_view start) {
  if (start.find("?>") == start.npos)
    return {};
  pugi::xml_document declaration;
  declaration.load_buffer(start.data(), start.find("?>") + 2, pugi::parse_declaration,
                          pugi::encoding_utf8);
  const std::string name = declaration.first_child().attribute("encoding").value();
  return text::ascii_lower(name).starts_with("utf") ? "" : name;
}

NamedGraph read_graphml(text::Lines& input, const ReadOptions& options) {
  return GraphMlReader(input, options).read();
}

} // namespace whowins::graph
