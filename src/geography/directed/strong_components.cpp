#include "geography/directed/strong_components.hpp"

namespace whowins::geography {

std::vector<Vertex> strong_components(const Adjacency& outgoing, Vertex order) {
  struct Visit {
    Vertex vertex;
    Vertex lowlink;
    std::uint32_t next_arc = 0;
  };
  std::vector<Vertex> component(order, no_vertex);
  // Each visited vertex's index in `stack`, which serves as its preorder number.
  std::vector<Vertex> index(order, no_vertex);
  std::vector<Vertex> stack;
  std::vector<Visit> path;
  Vertex components = 0;
  const auto enter = [&](Vertex vertex) {
    path.push_back({vertex, index[vertex] = static_cast<Vertex>(stack.size())});
    stack.push_back(vertex);
  };
  for (const Vertex root : polled(order)) {
    if (index[root] == no_vertex)
      enter(root);
    while (!path.empty()) {
      poll_deadline();
      auto& [vertex, lowlink, next_arc] = path.back();
      if (next_arc < outgoing[vertex].size()) {
        if (const Vertex target = outgoing[vertex][next_arc++].to; index[target] == no_vertex)
          enter(target);
        else if (component[target] == no_vertex)
          lowlink = std::min(lowlink, index[target]);
        continue;
      }
      if (lowlink == index[vertex]) {
        for (const Vertex member : polled(std::span(stack).subspan(lowlink)))
          component[member] = components;
        stack.resize(lowlink);
        ++components;
      } else {
        Visit& parent = path[path.size() - 2];
        parent.lowlink = std::min(parent.lowlink, lowlink);
      }
      path.pop_back();
    }
  }
  return component;
}

} // namespace whowins::geography
