#include "rules/graph_game.hpp"

#include "text/nearest.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::rules {

namespace {

std::string near_names(const Names& names, std::string_view typed) {
  return text::suggestion(typed, names.size(), [&names](std::size_t vertex) {
    return names[static_cast<Vertex>(vertex)];
  });
}

} // namespace

graph::ReadOptions read_options(const Settings& settings) {
  using graph::ReadOptions;
  using enum ReadOptions::Direction;
  return {settings.choice<graph::Format>("format"),
          settings.has("directed")               ? Directed
          : settings.find("directed") != nullptr ? Unstated
                                                 : Arcs,
          settings.choice<ReadOptions::ThirdColumn>("third-column"),
          settings.choice<ReadOptions::BothWays>("both-ways")};
}

Vertex start_vertex(const Names& names, const Settings& settings) {
  const auto start = settings.text("start");
  return start ? find_vertex(names, *start, "start") : 0;
}

void require_vertex(const Graph& graph) {
  if (graph.order == 0)
    throw InputError("the graph has no vertex to start on");
}

Vertex find_vertex(const Names& names, std::string_view name, std::string_view option) {
  if (const auto vertex = names.find(name))
    return *vertex;
  if (const std::string near = near_names(names, name); !near.empty())
    throw InputError::about(option, "the graph has no vertex " + text::quote(name) + near);
  std::vector<std::string> some;
  for (Vertex vertex = 0; vertex < std::min(names.size(), 5U); ++vertex)
    some.push_back(text::quote(names[vertex]));
  throw InputError::about(option, fmt::format("the graph has no vertex {}{}{}", text::quote(name),
                                              some.empty() ? "" : "; it has ",
                                              text::listed(some, names.size())));
}

Vertex typed_vertex(const Names& names, std::string_view typed, std::span<const Vertex> likely) {
  if (const auto vertex = names.find(typed))
    return *vertex;
  const std::string folded = text::ascii_lower(text::trim(typed));
  const auto fits = [&](Vertex vertex) { return text::ascii_lower(names[vertex]) == folded; };
  if (std::ranges::count_if(likely, fits) != 1)
    throw InputError("the graph has no vertex " + text::quote(typed) + near_names(names, typed));
  return *std::ranges::find_if(likely, fits);
}

std::optional<std::string> text_if_unread(const graph::NamedGraph& named) {
  if (named.format)
    return std::nullopt;
  const auto quoted = [&named](Vertex vertex) {
    std::string id = "\"";
    for (const char c : named.names[vertex])
      id.append(c == '"' ? "\\" : "") += c;
    return id + '"';
  };
  std::string dot = named.graph.directed ? "digraph {\n" : "graph {\n";
  for (Vertex vertex = 0; vertex < named.graph.order; ++vertex)
    dot += quoted(vertex) + '\n';
  for (const auto [from, to] : named.graph.edges)
    dot += quoted(from) + (named.graph.directed ? " -> " : " -- ") + quoted(to) + '\n';
  return dot + "}\n";
}

} // namespace whowins::rules
