#include "geography/directed/strong_components.hpp"

namespace whowins::geography {

std::vector<Vertex> strong_components(const Adjacency& outgoing, Vertex order) {
  struct Visit {
    Vertex vertex;
    Vertex low;
    std::uint32_t followed = 0;
  };
  std::vector<Vertex> component(order, no_vertex);
  std::vector<Vertex> place(order, no_vertex); // In `open`, for those that have been entered.
  std::vector<Vertex> open;
  std::vector<Visit> path;
  Vertex components = 0;
  const auto enter = [&](Vertex vertex) {
    path.push_back({vertex, place[vertex] = static_cast<Vertex>(open.size())});
    open.push_back(vertex);
  };
  for (const Vertex root : polled(order)) {
    if (place[root] == no_vertex)
      enter(root);
    while (!path.empty()) {
      poll_deadline();
      auto& [vertex, low, followed] = path.back();
      if (followed < outgoing[vertex].size()) {
        if (const Vertex target = outgoing[vertex][followed++].to; place[target] == no_vertex)
          enter(target);
        else if (component[target] == no_vertex)
          low = std::min(low, place[target]);
        continue;
      }
      if (low == place[vertex]) {
        for (const Vertex member : polled(std::span(open).subspan(low)))
          component[member] = components;
        open.resize(low);
        ++components;
      } else {
        Visit& parent = path[path.size() - 2];
        parent.low = std::min(parent.low, low);
      }
      path.pop_back();
    }
  }
  return component;
}

} // namespace whowins::geography
