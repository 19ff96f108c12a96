// Chooses the part of a graph that a picture shows: all of a small graph, and of a large one either
// the surroundings of the marked vertices or a breadth-first search from the focus.
#pragma once

#include "input/graph/graph.hpp"

#include <whowins/picture.hpp>

#include <functional>

namespace whowins::games {

/// A position on a graph of any size.
struct Scene {
  const Graph& graph;        ///< Includes the edges that are used up.
  std::vector<Vertex> focus; ///< The vertices of most interest, such as the token's.
  std::function<GraphPicture::Node(Vertex)> node;
  /// Fills in the link for an edge. It may reverse `ends`, to draw the link the other way round.
  std::function<void(EdgeId, Edge& ends, GraphPicture::Link&)> describe;
  /// The vertices to mark, in ascending order. In a large graph they determine the part shown.
  std::vector<Vertex> marked{};
};

GraphPicture draw_scene(const Scene& scene);

} // namespace whowins::games
