#include "api/position_reader.hpp"

#include "games/rules/graph_game.hpp"
#include "input/graph/assembly.hpp"

#include <fmt/core.h>

namespace whowins::detail {
namespace {

input::Settings settings_of(const games::Game& game, const Options& options) {
  input::Settings settings(game.rules.options, options);
  if (game.read_option_files != nullptr)
    game.read_option_files(settings);
  return settings;
}

} // namespace

text::Lines lines_of(Input input, const Deadline& deadline,
                     const std::optional<std::string>& encoding) {
  text::Lines lines(input.content ? text::Source::from_string(input.name, *std::move(input.content))
                                  : text::Source::open(input.name),
                    std::move(input.on_note), std::move(input.spell_option));
  lines.set_deadline(deadline);
  if (encoding)
    lines.set_encoding(*encoding);
  return lines;
}

PositionReader::PositionReader(const games::Game& game, Input input, const Options& options,
                               const Deadline& deadline)
    : game_(game), settings_(settings_of(game, options)),
      lines_(lines_of(std::move(input), deadline, settings_.text("encoding"))) {
  if (game.open_graph != nullptr)
    graphs_.emplace(lines_, rules::read_options(settings_));
}

Position PositionReader::read() {
  const auto from_text = [this] {
    auto playable = game_.open(lines_, settings_);
    return Position(
        std::make_unique<PositionState>(PositionState{game_, settings_, std::move(playable)}));
  };
  Position position = graphs_ ? on_graph(game_, graphs_->read(), settings_) : from_text();
  position.state_->files = files_;
  return position;
}

Position PositionReader::decode(const graph::EncodedGraph& encoded) const {
  graph::NamedGraph graph = graphs_->decode(encoded);
  try {
    return on_graph(game_, std::move(graph), settings_);
  } catch (const InputError& error) {
    fail(encoded, error.what());
  }
}

Position PositionReader::from_edges(const games::Game& game, const EdgeList& list,
                                    const Options& options) {
  if (game.open_graph == nullptr)
    throw InputError(fmt::format("{} is not played on a graph", game.name()));
  if (list.order > graph::most_vertices || list.edges.size() > graph::most_edges)
    throw InputError(fmt::format("a graph may have at most {} vertices and {} edges",
                                 graph::most_vertices, graph::most_edges));
  input::Settings settings = settings_of(game, options);
  graph::NamedGraph named;
  named.graph = {list.order, {}, list.directed || settings.has("directed")};
  if (list.names.empty())
    named.names = Names::numbered(list.order, 0);
  for (const std::string& name : list.names)
    named.names.intern(name);
  if (named.names.size() != list.order || list.names.size() > list.order)
    throw InputError(
        fmt::format("the graph has {0} vertices, so it needs {0} distinct names", list.order));
  named.graph.edges.reserve(list.edges.size());
  for (const auto& [from, to] : list.edges) {
    if (std::max(from, to) >= list.order)
      throw InputError(
          fmt::format("the edge {} {} is out of range: vertex numbers must be less than {}", from,
                      to, list.order));
    named.graph.edges.push_back({from, to});
  }
  return on_graph(game, std::move(named), std::move(settings));
}

Position PositionReader::on_graph(const games::Game& game, graph::NamedGraph graph,
                                  input::Settings settings) {
  std::string line = std::move(graph.line);
  auto playable = game.open_graph(std::move(graph), settings);
  return Position(std::make_unique<PositionState>(
      PositionState{game, std::move(settings), std::move(playable), std::move(line)}));
}

} // namespace whowins::detail
