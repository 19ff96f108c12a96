#pragma once

#include "games/game.hpp"
#include "games/rules/graph_game.hpp"
#include "support/printing.hpp"

#include <whowins/session.hpp>

#include <gtest/gtest.h>

#include <ostream>

namespace whowins {

inline std::ostream& operator<<(std::ostream& out, const Graph& graph) {
  for (const Edge edge : graph.edges)
    out << edge.from << (graph.directed ? ">" : "-") << edge.to << ' ';
  return out;
}

namespace testing {

inline text::Lines lines_of(std::string content) {
  return text::Lines(text::Source::from_string("in", std::move(content)));
}

/// The message with which `read` refuses the content.
template <class Read>
std::string refusal(Read read, std::string content) {
  try {
    text::Lines lines = lines_of(std::move(content));
    read(lines);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

inline std::unique_ptr<games::Playable> game_from(std::string_view name, std::string input,
                                                  const Options& options = {}) {
  const games::Game& game = games::game_named(name);
  const input::Settings settings(game.rules.options, options);
  text::Lines lines = lines_of(std::move(input));
  return game.open != nullptr
             ? game.open(lines, settings)
             : game.open_graph(graph::Reader(lines, rules::read_options(settings)).read(),
                               settings);
}

/// The token starts on vertex 0, and has made the moves `played`.
inline std::unique_ptr<games::Playable> game_on(const Graph& graph, Uses uses = Uses::Edges,
                                                std::span<const Vertex> played = {},
                                                const games::Game& game = games::geography_game) {
  input::Settings settings(game.rules.options);
  if (uses == Uses::Vertices)
    settings.set("vertex");
  for (const Vertex vertex : played)
    settings.set("played", std::to_string(vertex));
  return game.open_graph({graph, Names::numbered(graph.order, 0)}, settings);
}

/// Loops and parallel edges included.
inline Graph random_graph(Random& random, Vertex most_vertices, std::size_t most_edges,
                          bool directed = false) {
  Graph graph{random.between<Vertex>(1, most_vertices), {}, directed};
  graph.edges.resize(random.below(most_edges + 1));
  for (Edge& edge : graph.edges)
    edge = {random.below(graph.order), random.below(graph.order)};
  return graph;
}

} // namespace testing
} // namespace whowins
