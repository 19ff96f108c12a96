// Turns Python's graphs into an `EdgeList`.
#include "apps/python/bindings.hpp"

#include <whowins/position.hpp>

namespace whowins::python {
namespace {

using Ends = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

EdgeList from_ends(std::vector<std::string> names, Ends ends, bool directed) {
  return {static_cast<std::uint32_t>(names.size()), std::move(ends), directed, std::move(names)};
}

/// `adjacency` is what networkx gives: each vertex, with a mapping from its neighbours. In a
/// multigraph each of those maps to its parallel edges. An undirected edge is listed at both ends.
EdgeList from_adjacency(std::vector<std::string> names, const py::list& vertices,
                        const py::iterable& adjacency, bool directed, bool is_multigraph) {
  py::dict numbers;
  for (std::size_t number = 0; const py::handle vertex : vertices)
    numbers[vertex] = number++;
  Ends ends;
  for (const py::handle row : adjacency) {
    const auto pair = row.cast<py::tuple>();
    const auto from = numbers[pair[0]].cast<std::uint32_t>();
    const py::object neighbours = pair[1];
    for (const py::handle neighbour : neighbours)
      if (const auto to = numbers[neighbour].cast<std::uint32_t>(); directed || from <= to)
        ends.insert(ends.end(), is_multigraph ? py::len(neighbours[neighbour]) : 1, {from, to});
  }
  return from_ends(std::move(names), std::move(ends), directed);
}

} // namespace

void bind_graphs(py::module_& module) {
  const py::class_<EdgeList> edge_list(module, "EdgeList");
  module.def("from_ends", from_ends);
  module.def("from_adjacency", from_adjacency);
}

} // namespace whowins::python
