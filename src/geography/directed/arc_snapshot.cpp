// Converts between `ArcPosition` and `Snapshot`.
#include "base/hash_tables.hpp"
#include "geography/directed/arc_position.hpp"

#include <algorithm>

namespace whowins::geography {

Snapshot ArcPosition::snapshot() const {
  Snapshot snapshot{{names().back() + 1, {}, true}, used_up(), names()[token_], shape_->aliases};
  for (const EdgeId arc : polled(shape_->network.graph.size()))
    if (counts_[arc] > 0)
      snapshot.graph.add(named_edge(arc), counts_[arc]);
  return snapshot;
}

ArcPosition ArcPosition::restored(const Snapshot& snapshot) {
  HashMap<Vertex, Vertex> places;
  places.reserve(std::min<std::size_t>(snapshot.graph.order, 2 * snapshot.graph.edges.size() + 1));
  std::vector<Vertex> names{snapshot.token};
  places.emplace(snapshot.token, 0);
  for (const Edge arc : polled(snapshot.graph.edges))
    for (const Vertex name : arc.ends())
      if (places.emplace(name, 0).second)
        names.push_back(name);
  std::ranges::sort(names, polled_less);
  for (Vertex place = 0; const Vertex name : polled(names))
    places[name] = place++;
  const auto local = [&places](Vertex name) {
    const auto place = places.find(name);
    return place != places.end() ? place->second : no_vertex;
  };

  Network network{{static_cast<Vertex>(names.size()), {}, true, snapshot.graph.counts},
                  std::vector(names.size(), no_vertex),
                  snapshot.uses};
  for (const Edge arc : polled(snapshot.graph.edges))
    network.graph.edges.push_back({local(arc.from), local(arc.to)});
  for (const Edge alias : snapshot.aliases)
    if (const Vertex vertex = local(alias.from); vertex != no_vertex)
      network.aliases[vertex] = local(alias.to);
  const Vertex token = local(snapshot.token);
  ArcPosition position(std::move(network), std::move(names), snapshot.aliases);
  position.token_ = token;
  return position;
}

} // namespace whowins::geography
