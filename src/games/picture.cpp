#include "games/picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <unordered_map>

namespace whowins::games {
namespace {

constexpr std::size_t most_nodes_of_whole = 200;
constexpr std::size_t most_links_of_whole = 400;
constexpr std::size_t most_nodes_of_part = 60;
constexpr std::size_t most_links_of_part = 90;
constexpr std::size_t most_links_of_mark = 12;

struct VisiblePart {
  std::vector<Vertex> vertices;
  std::vector<EdgeId> edges;
};

VisiblePart whole(const Graph& graph) {
  VisiblePart view{std::vector<Vertex>(graph.order), std::vector<EdgeId>(graph.edges.size())};
  std::iota(view.vertices.begin(), view.vertices.end(), Vertex{0});
  std::iota(view.edges.begin(), view.edges.end(), EdgeId{0});
  return view;
}

VisiblePart nearest(const Graph& graph, const std::vector<Vertex>& focus) {
  const Adjacency adjacency(graph);
  VisiblePart view{focus, {}};
  const auto lacks = [](const auto& list, auto item) {
    return std::ranges::find(list, item) == list.end();
  };
  for (std::size_t next = 0; next < view.vertices.size(); ++next) {
    for (const auto [to, edge] : adjacency[view.vertices[next]]) {
      if (view.edges.size() == most_links_of_part)
        return view;
      if (lacks(view.vertices, to)) {
        if (view.vertices.size() == most_nodes_of_part)
          continue;
        view.vertices.push_back(to);
      }
      if (lacks(view.edges, edge))
        view.edges.push_back(edge);
    }
  }
  return view;
}

/// Selects as many of the marked vertices as fit, each with some of its edges.
VisiblePart around_marks(const Scene& scene, std::vector<Vertex> marked) {
  const Adjacency adjacency(scene.graph);
  marked.resize(std::min(marked.size(), most_nodes_of_part));
  marked.insert(marked.end(), scene.focus.begin(), scene.focus.end());
  const std::size_t share = std::min(most_links_of_whole / marked.size(), most_links_of_mark);
  VisiblePart view{marked, {}};
  for (const Vertex vertex : marked)
    for (const auto [to, edge] : adjacency[vertex] | std::views::take(share)) {
      view.vertices.push_back(to);
      view.edges.push_back(edge);
    }
  for (std::vector<std::uint32_t>* list : {&view.vertices, &view.edges}) {
    std::ranges::sort(*list);
    list->erase(std::ranges::unique(*list).begin(), list->end());
  }
  return view;
}

} // namespace

GraphPicture draw_scene(const Scene& scene) {
  const Graph& graph = scene.graph;
  const bool small =
      graph.order <= most_nodes_of_whole && graph.edges.size() <= most_links_of_whole;
  const VisiblePart view = small                  ? whole(graph)
                           : scene.marked.empty() ? nearest(graph, scene.focus)
                                                  : around_marks(scene, scene.marked);

  GraphPicture picture{graph.directed};
  std::unordered_map<Vertex, Vertex> place;
  for (const Vertex vertex : view.vertices) {
    place[vertex] = static_cast<Vertex>(picture.nodes.size());
    picture.nodes.push_back(scene.node(vertex));
    picture.nodes.back().marked |= std::ranges::binary_search(scene.marked, vertex);
  }
  for (const EdgeId edge : view.edges) {
    GraphPicture::Link& link = picture.links.emplace_back();
    Edge ends = graph.edges[edge];
    link.count = graph.count(edge);
    scene.describe(edge, ends, link);
    link.from = place[ends.from];
    link.to = place[ends.to];
  }
  if (!small)
    picture.caption =
        fmt::format("Only {}{} of {} edges are shown.", scene.marked.empty() ? "the nearest " : "",
                    view.edges.size(), graph.edges.size());
  return picture;
}

} // namespace whowins::games
