// A parser for GML, the Graph Modelling Language. Debian's only library for it, igraph, is under
// the GPL, so it is not used.

#include "base/text/code_points.hpp"
#include "input/graph/assembly.hpp"
#include "input/graph/formats.hpp"

#include <pugixml.hpp>

#include <deque>
#include <map>

namespace whowins::graph {
namespace {

struct GmlEdge {
  std::string source;
  std::string target;
  std::string directed; ///< Empty if the edge takes the graph's direction.
  Origin at;
};

/// The next word, bracket or string (with its quotes). Empty at the end of the input.
std::string_view gml_token(text::Lines& input, std::string_view& rest) {
  while (input::take_separators(rest, " "), rest.empty() || rest.starts_with('#')) {
    if (!input.next())
      return {};
    rest = input.text();
  }
  if (rest.starts_with('"') && rest.find('"', 1) == rest.npos) {
    const auto start = static_cast<std::size_t>(rest.data() - input.text().data());
    for (std::size_t seen = input.text().size(); input.text().find('"', seen) == rest.npos;)
      if (seen = input.text().size(); !input.extend())
        input.fail("this quote is never closed");
    rest = input.text().substr(start);
  }
  if (!rest.starts_with('"') && !rest.starts_with('[') && !rest.starts_with(']'))
    return input::take_cell(rest, " []");
  const std::string_view token = rest.substr(0, rest.starts_with('"') ? rest.find('"', 1) + 1 : 1);
  rest.remove_prefix(token.size());
  return token;
}

/// Decodes HTML's named entities for Latin-1, which GML uses. They are listed in order from U+00A0.
std::string with_latin_entities_replaced(std::string token) {
  std::string_view names =
      "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
      "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest "
      "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute "
      "Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc "
      "Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
      "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide "
      "oslash ugrave uacute ucirc uuml yacute thorn yuml";
  for (char32_t code = 0xA0; !names.empty(); ++code, input::take_separators(names, " "))
    token = text::replaced(token, '&' + std::string(input::take_cell(names, " ")) + ';',
                           text::to_utf8(code));
  return token;
}

/// The token's value: a string loses its quotes, and its Latin-1 and XML entities are decoded.
std::string gml_value(std::string_view token) {
  if (token.starts_with('"') && token.find('&') != token.npos) {
    const bool has_names = std::ranges::count(token, '&') > std::ranges::count(token, '#');
    const std::string string =
        has_names ? with_latin_entities_replaced(std::string(token)) : std::string(token);
    if (pugi::xml_document holder; holder.load_string(("<a b=" + string + "/>").c_str()))
      return holder.first_child().first_attribute().value();
  }
  return std::string(token.starts_with('"') ? token.substr(1, token.size() - 2) : token);
}

} // namespace

NamedGraph read_gml(text::Lines& input, const ReadOptions& options) {
  NodeList nodes;
  std::deque<GmlEdge> edges; // Connected last, as an edge may precede its nodes.
  std::map<std::string, std::string> fields;
  std::vector<std::string> open;
  std::optional<Origin> graph;
  bool directed = false;
  std::string_view rest;
  for (std::string key; !(key = gml_token(input, rest)).empty();) {
    poll_deadline(8);
    const bool in_item = open.size() == 2 && open[0] == "graph";
    if (key == "]" && !open.empty()) {
      if (in_item && open[1] == "node")
        nodes.add(fields["id"], fields[fields.contains("label") ? "label" : "name"], origin(input));
      else if (in_item && open[1] == "edge")
        edges.push_back({fields["source"], fields["target"], fields["directed"], origin(input)});
      if (open.pop_back(); in_item)
        fields.clear();
    } else if (const std::string_view value = gml_token(input, rest); value == "[") {
      if (open.empty() && key == "graph" && std::exchange(graph, origin(input)))
        input.fail("a second graph starts here, but a GML file may hold only one");
      open.push_back(key);
    } else if (value.empty() || value == "]" || key == "]" || key == "[") {
      input.fail("expected a key and its value, but found " + text::quote(key));
    } else if (in_item) {
      fields[key] = gml_value(value);
    } else if (open.size() == 1 && key == "directed") {
      directed = value != "0";
    }
  }
  if (!graph || !open.empty())
    input.fail(graph ? "a '[' is never closed" : "expected 'graph ['");
  Directedness directedness(options);
  if (edges.empty())
    directedness.declare(directed, *graph);
  for (const GmlEdge& edge : edges) {
    const bool is_own = !edge.directed.empty();
    directedness.declare(is_own ? edge.directed != "0" : directed, is_own ? edge.at : *graph);
    nodes.connect(edge.source, edge.target, edge.at);
  }
  return std::move(nodes).finish(directedness.directed(), true);
}

} // namespace whowins::graph
