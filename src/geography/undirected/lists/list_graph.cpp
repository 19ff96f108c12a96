#include "geography/undirected/lists/list_graph.hpp"

#include <utility>

namespace whowins::geography {

ListGraph::ListGraph(const Graph& graph) : lists_(graph.order), keys_(graph.order) {
  for (const Edge edge : polled(graph.edges))
    for (const Vertex end : edge.ends())
      lists_[end].degree += edge.is_loop() ? 0 : 1;
  std::uint32_t total = 0;
  for (List& list : lists_)
    list.first = std::exchange(total, total + std::exchange(list.degree, 0));
  targets_.resize(total);
  halves_.resize(total);
  for (const Edge edge : polled(graph.edges)) {
    add_key(edge.from, edge_key(edge));
    if (edge.is_loop()) {
      lists_[edge.from].has_loop = true;
      continue;
    }
    add_key(edge.to, edge_key(edge.reversed()));
    const std::uint32_t out = lists_[edge.from].first + lists_[edge.from].degree++;
    const std::uint32_t back = lists_[edge.to].first + lists_[edge.to].degree++;
    targets_[out] = edge.to;
    targets_[back] = edge.from;
    halves_[out] = {edge_key(edge), back};
    halves_[back] = {edge_key(edge.reversed()), out};
  }
}

void ListGraph::remove_half(Vertex vertex, std::uint32_t index) {
  const std::uint32_t last = lists_[vertex].first + --lists_[vertex].degree;
  add_key(vertex, -halves_[index].key);
  std::swap(targets_[index], targets_[last]);
  std::swap(halves_[index], halves_[last]);
  halves_[halves_[index].opposite].opposite = index;
  halves_[halves_[last].opposite].opposite = last;
}

void ListGraph::remove_at(Vertex vertex, std::uint32_t index) {
  removed_.push_back({vertex, targets_[index]});
  remove_half(targets_[index], halves_[index].opposite);
  remove_half(vertex, index);
}

void ListGraph::remove(Edge edge) {
  if (edge.is_loop()) {
    assert(has_loop(edge.from));
    lists_[edge.from].has_loop = false;
    add_key(edge.from, -edge_key(edge));
    removed_.push_back(edge);
    return;
  }
  const auto [from, to] = degree(edge.from) <= degree(edge.to) ? edge : edge.reversed();
  std::uint32_t index = lists_[from].first;
  while (targets_[index] != to)
    ++index;
  assert(index < lists_[from].first + degree(from));
  remove_at(from, index);
}

Vertex ListGraph::remove_last(Vertex vertex) {
  remove_at(vertex, lists_[vertex].first + degree(vertex) - 1);
  return removed_.back().to;
}

void ListGraph::roll_back(std::size_t removals) {
  for (; removed_.size() > removals; removed_.pop_back()) {
    const Edge edge = removed_.back();
    if (edge.is_loop()) {
      lists_[edge.from].has_loop = true;
      add_key(edge.from, edge_key(edge));
    } else {
      for (const Vertex end : edge.ends())
        add_key(end, halves_[lists_[end].first + lists_[end].degree++].key);
    }
  }
}

} // namespace whowins::geography
