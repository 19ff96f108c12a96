#pragma once

#include "input/graph/graph.hpp"

#include <whowins/picture.hpp>

#include <functional>

namespace whowins::games {

/// A position on a graph of any size.
struct Scene {
  const Graph& graph; ///< With the edges that are used.
  std::vector<Vertex> focus;
  std::function<GraphPicture::Node(Vertex)> node;
  /// Gets the edge's own ends, which it may reverse.
  std::function<void(EdgeId, Edge& ends, GraphPicture::Link&)> describe;
  /// In rising order. Of a large graph, these are shown in place of the part nearest the focus.
  std::vector<Vertex> marked{};
};

/// All of a small scene; of a large one, what is nearest to the focus.
GraphPicture frame(const Scene& scene);

} // namespace whowins::games
