#include "check/theorems.hpp"

#include <algorithm>

namespace whowins::checker {

void Theorems::require_variant(bool directed, std::optional<Uses> uses, bool needs_token) const {
  proof_.require(arena_.directed() == directed && uses.value_or(arena_.uses()) == arena_.uses(),
                 "this step is for another variant of the game");
  proof_.require(!needs_token || arena_.token() != no_vertex,
                 "this step cannot come before the opening move");
}

Edge Theorems::read_edge() {
  const auto& ends = proof_.numbers(arena_.order(), 2);
  const Edge edge{ends[0], ends[1]};
  proof_.require(arena_.count(edge) > 0, "no such edge is left");
  return edge;
}

void Theorems::cancel() {
  require_variant(false, Uses::Edges);
  const Edge edge = read_edge();
  arena_.set_count(*arena_.find(edge), arena_.count(edge) % 2);
}

// The return to `vertex` is safe if all of its moves start at `source`, or if the token can reach
// no other user of `source`.
void Theorems::require_safe_return(Vertex vertex, Vertex source) {
  proof_.require(arena_.can_use(vertex, source), "these edges cannot follow each other");
  bool has_other_moves = false;
  if (arena_.users(source).size() > 1)
    arena_.for_each_move(vertex,
                         [&](Vertex from, Arena::Link) { has_other_moves |= from != source; });
  if (!has_other_moves)
    return;
  // Before the opening move, every user is in reach.
  proof_.require(arena_.token() != no_vertex, "a return is not safe");
  arena_.reach(arena_.token());
  for (const Arena::Link user : arena_.users(source))
    proof_.require(user.to == vertex || !arena_.reached(user.to), "a return is not safe");
}

void Theorems::round_trip() {
  require_variant(true, Uses::Edges, false);
  const auto& ends = proof_.numbers(arena_.order(), 4);
  const Edge out{ends[0], ends[1]};
  const Edge back{ends[2], ends[3]};
  const std::uint32_t trips =
      out == back ? arena_.count(out) / 2 : std::min(arena_.count(out), arena_.count(back));
  proof_.require(trips > 0, "no such pair is left");
  require_safe_return(out.to, back.from);
  require_safe_return(back.to, out.from);
  for (const Edge edge : {out, back})
    arena_.set_count(*arena_.find(edge), arena_.count(edge) - trips);
}

// Whoever can take this edge leaves the other player without a move. So every move to a user of its
// start loses, and can be removed.
void Theorems::wins() {
  require_variant(true, std::nullopt);
  const Edge edge = read_edge();
  proof_.require(!arena_.can_use(arena_.token(), edge.from),
                 "this edge must not be a legal move now");
  const Arena::Mark before = arena_.mark();
  arena_.play(edge);
  proof_.require(arena_.move_count() == 0, "a move is left after this edge");
  arena_.roll_back(before);
  for (const Arena::Link user : arena_.users(edge.from))
    arena_.remove_edges_into(user.to);
}

Edge Theorems::take_bridge() {
  require_variant(false, Uses::Edges);
  const Edge bridge = read_edge();
  arena_.set_count(*arena_.find(bridge), arena_.count(bridge) - 1);
  arena_.reach(bridge.to);
  proof_.require(!arena_.reached(bridge.from), "this edge is not a bridge");
  proof_.require(!arena_.reached(arena_.token()), "the token is on the far side");
  return bridge;
}

void Theorems::kernel() {
  require_variant(false, Uses::Edges);
  const auto& members = proof_.numbers(arena_.order());
  for (const Vertex member : members) {
    proof_.require(!member_[member], "a vertex is listed twice");
    member_[member] = true;
  }
  proof_.require(member_[arena_.token()], "the token is not in the kernel");

  touched_.clear();
  for (const Vertex member : members)
    arena_.for_each_move(member, [&](Vertex, Arena::Link link) {
      proof_.require(!member_[link.to], "an edge lies inside the kernel");
      odd_[link.to] = odd_[link.to] != (arena_.count(link.edge) % 2 == 1);
      touched_.push_back(link.to);
    });
  for (std::size_t next = 0, neighbours = touched_.size(); next < neighbours; ++next) {
    if (!odd_[touched_[next]] || seen_[touched_[next]])
      continue;
    for (const Vertex vertex : arena_.reach(touched_[next], &member_)) {
      proof_.require(arena_.count(Edge{vertex, vertex}) % 2 == 1,
                     "a component is neither even nor looped");
      seen_[vertex] = true;
      touched_.push_back(vertex);
    }
  }
  for (const Vertex vertex : touched_)
    odd_[vertex] = seen_[vertex] = false;
  for (const Vertex member : members)
    member_[member] = false;
}

// The Tutte-Berge bound: each odd component of the graph without the barrier leaves a vertex
// uncovered, unless it is matched into the barrier. A matching that leaves no more than that
// uncovered is maximum.
void Theorems::matching() {
  require_variant(false, Uses::Vertices);
  std::vector<bool> covered(arena_.order());
  const auto& pairs = proof_.numbers(arena_.order());
  proof_.require(pairs.size() % 2 == 0, "a vertex has no partner");
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    proof_.require(!covered[pairs[index]], "a vertex is matched twice");
    proof_.require(arena_.count(Edge{pairs[index], pairs[index ^ 1U]}) > 0,
                   "a matched pair is not an edge");
    covered[pairs[index]] = true;
  }
  proof_.require(!covered[arena_.token()], "the matching covers the token");

  proof_.expect("barrier");
  std::vector<bool> barrier(arena_.order());
  for (const Vertex vertex : proof_.numbers(arena_.order()))
    barrier[vertex] = true;
  std::vector<bool> seen = barrier;
  std::int64_t odd_components = 0;
  for (Vertex start = 0; start < arena_.order(); ++start) {
    if (seen[start])
      continue;
    const std::vector<Vertex>& component = arena_.reach(start, &barrier);
    odd_components += std::ssize(component) % 2;
    for (const Vertex vertex : component)
      seen[vertex] = true;
  }
  proof_.require(std::ranges::count(covered, false) ==
                     odd_components - std::ranges::count(barrier, true),
                 "the barrier does not show that the matching is maximum");
}

std::pair<Edge, Edge> Theorems::twin() {
  require_variant(false, Uses::Edges);
  const auto& pair = proof_.numbers(arena_.order(), 2);
  const Vertex a = pair[0];
  const Vertex b = pair[1];
  proof_.require(a != arena_.token() && b != arena_.token(), "the token's vertex has no twin");
  const auto swapped = [&](Vertex vertex) { return vertex == a ? b : vertex == b ? a : vertex; };
  for (const Vertex vertex : {a, b})
    arena_.for_each_move(vertex, [&](Vertex, Arena::Link link) {
      proof_.require(arena_.count(Edge{swapped(vertex), swapped(link.to)}) ==
                         arena_.count(link.edge),
                     "these vertices are not twins");
    });
  return {{arena_.token(), a}, {arena_.token(), b}};
}

} // namespace whowins::checker
