#include "games/rules/graph_game.hpp"

#include "base/text/code_points.hpp"
#include "base/text/nearest.hpp"
#include "base/text/strings.hpp"
#include "input/graph/assembly.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace whowins::rules {

namespace {

std::string near_names(const Names& names, std::string_view typed) {
  return text::suggestion(typed, names.size(), [&names](std::size_t vertex) {
    return names[static_cast<Vertex>(vertex)];
  });
}

/// A name takes precedence over an alias. Throws `InputError` if the alias is ambiguous.
std::optional<Vertex> find_by_name_or_alias(const Names& names, std::string_view name,
                                            std::string_view option) {
  std::optional<Vertex> found = names.find(name);
  if (found)
    return found;
  std::array<std::string, 2> buffers;
  name = text::composed(name, buffers[0]);
  for (const auto& [vertex, alias] : polled(names.aliases))
    if (text::composed(alias, buffers[1]) == name &&
        std::exchange(found, vertex).value_or(vertex) != vertex)
      throw InputError::about(option, fmt::format("{} is the label of several vertices, such as {}",
                                                  text::quote(name), text::quote(names[vertex])));
  return found;
}

} // namespace

graph::ReadOptions read_options(const input::Settings& settings) {
  using graph::ReadOptions;
  using enum ReadOptions::Direction;
  std::vector<std::string> columns;
  if (const auto pair = settings.text("columns")) {
    const std::size_t comma = pair->find(',');
    if (comma == 0 || comma >= pair->size() - 1 || pair->empty() || comma != pair->rfind(','))
      throw InputError::about("columns", text::quote(*pair) + " is not two columns, such as 2,3");
    columns = {pair->substr(0, comma), pair->substr(comma + 1)};
  }
  return {settings.choice<graph::Format>("format"),
          settings.has("directed")               ? Directed
          : settings.find("directed") != nullptr ? Unstated
                                                 : Arcs,
          settings.choice<ReadOptions::ThirdColumn>("third-column"),
          settings.choice<ReadOptions::BothWays>("both-ways"),
          input::given_layout(settings),
          std::move(columns)};
}

graph::NamedGraph read_graph_for_proof(text::Lines& input, const input::Settings& settings) {
  graph::ReadOptions options = read_options(settings);
  options.layout.comments = options.layout.comments.value_or(std::string(graph::usual_comments));
  return graph::Reader(input, std::move(options)).read();
}

Reading reading_of(const graph::NamedGraph& named) {
  static const std::vector<std::string_view> formats = graph_options.front().choices();
  const Graph& graph = named.graph;
  return {.format = named.format ? formats[static_cast<std::size_t>(*named.format)] : "",
          .vertices = graph.order,
          .edges = graph.counts.empty()
                       ? graph.size()
                       : std::reduce(graph.counts.begin(), graph.counts.end(), std::uint64_t{0}),
          .directed = graph.directed};
}

std::string describe(const graph::NamedGraph& named) {
  const Reading read = reading_of(named);
  std::string sentence =
      fmt::format("{} {} and {}", read.vertices, read.vertices == 1 ? "vertex" : "vertices",
                  text::counted(read.edges, read.directed ? "directed edge" : "undirected edge"));
  if (const std::uint64_t parallel = graph::count_parallel(named.graph); parallel > 0)
    sentence += fmt::format(" ({} parallel)", parallel);
  if (!named.columns.empty())
    return sentence + ", from the columns " + named.columns;
  return read.format.empty() ? sentence
                             : fmt::format("{}, in the format {}", sentence, read.format);
}

Vertex start_vertex(const Names& names, const input::Settings& settings) {
  const auto start = settings.text("start");
  return start ? find_vertex(names, *start, "start") : 0;
}

void require_vertex(const Graph& graph) {
  if (graph.order == 0)
    throw InputError("the graph has no vertex to start on");
}

Vertex find_vertex(const Names& names, std::string_view name, std::string_view option) {
  if (const auto vertex = find_by_name_or_alias(names, name, option))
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
  if (const auto vertex = find_by_name_or_alias(names, typed, "played"))
    return *vertex;
  const std::string folded = text::ascii_lower(text::trim(typed));
  const auto fits = [&](Vertex vertex) { return text::ascii_lower(names[vertex]) == folded; };
  if (std::ranges::count_if(likely, fits) != 1)
    throw InputError("the graph has no vertex " + text::quote(typed) + near_names(names, typed));
  return *std::ranges::find_if(likely, fits);
}

std::optional<std::string> dot_text_if_in_memory(const graph::NamedGraph& named) {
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
