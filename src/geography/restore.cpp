#include "geography/restore.hpp"

#include "geography/directed_cursor.hpp"
#include "geography/undirected_edge.hpp"

namespace whowins::geography {

std::unique_ptr<Portable> restore(const Snapshot& snapshot) {
  if (!snapshot.graph.directed) {
    if (snapshot.graph.order > most_bit_set_vertices + 2 * snapshot.graph.edges.size())
      return nullptr;
    return undirected_cursor(snapshot.graph, snapshot.token);
  }
  ArcPosition position = ArcPosition::restored(snapshot);
  position.start_at(position.token());
  if (position.reduce().verdict != Verdict::Unknown)
    return nullptr;
  return std::make_unique<DirectedCursor>(std::move(position));
}

} // namespace whowins::geography
