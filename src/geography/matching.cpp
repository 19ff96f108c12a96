// Boost's matching spends time in the whole graph on each augmenting path. This one spends it in
// the part that it explores, and never explores a failed tree again.
#include "geography/matching.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace whowins::geography {
namespace {

using Role = Matching::Role;

/// Grows an alternating tree from each unmatched vertex. Its even vertices are marked `Avoidable`
/// and its odd ones `Barrier`. A tree that finds an augmenting path is wiped. No later path can
/// pass through one that finds none, so its marks stay, and are the decomposition.
class Blossoms {
public:
  explicit Blossoms(const Graph& graph)
      : adjacency_(graph), mate_(graph.order, no_vertex), role_(graph.order, Role::Covered),
        parent_(graph.order), base_(graph.order), visit_(graph.order) {
    std::iota(base_.begin(), base_.end(), Vertex{0});
  }

  Matching solve() && {
    for (Vertex root = 0; root < mate_.size(); ++root) {
      if (mate_[root] != no_vertex || !augment_from(root))
        continue;
      for (const Vertex vertex : tree_) {
        role_[vertex] = Role::Covered;
        base_[vertex] = vertex;
      }
    }
    return {std::move(mate_), std::move(role_)};
  }

private:
  bool augment_from(Vertex root) {
    tree_.clear();
    even_.clear();
    mark(root, Role::Avoidable);
    for (std::size_t next = 0; next < even_.size();) {
      const Vertex from = even_[next++];
      for (const auto [to, edge] : adjacency_[from]) {
        if (role_[to] == Role::Avoidable && base(from) != base(to)) {
          const Vertex top = common_base(from, to);
          absorb(from, to, top);
          absorb(to, from, top);
        } else if (role_[to] == Role::Covered) {
          parent_[to] = from;
          if (mate_[to] == no_vertex) {
            flip_path(to);
            return true;
          }
          mark(to, Role::Barrier);
          mark(mate_[to], Role::Avoidable);
        }
      }
    }
    return false;
  }

  void mark(Vertex vertex, Role role) {
    role_[vertex] = role;
    tree_.push_back(vertex);
    if (role == Role::Avoidable)
      even_.push_back(vertex);
  }

  Vertex base(Vertex vertex) {
    while (base_[vertex] != vertex)
      vertex = base_[vertex] = base_[base_[vertex]];
    return vertex;
  }

  /// Climbs from both ends in turn, so the cost is that of the blossom, not of the tree.
  Vertex common_base(Vertex a, Vertex b) {
    for (++clock_;; std::swap(a, b)) {
      if (a == no_vertex)
        continue;
      a = base(a);
      if (std::exchange(visit_[a], clock_) == clock_)
        return a;
      a = mate_[a] == no_vertex ? no_vertex : parent_[mate_[a]];
    }
  }

  /// Folds the path from `vertex` up to `top` into one blossom, to be entered by way of `across`.
  void absorb(Vertex vertex, Vertex across, Vertex top) {

    for (; base(vertex) != top; vertex = parent_[across]) {
      parent_[vertex] = across;
      across = mate_[vertex];
      bases_.insert(bases_.end(), {base(vertex), base(across)});
      if (role_[across] == Role::Barrier)
        mark(across, Role::Avoidable);
    }
    for (; !bases_.empty(); bases_.pop_back())
      base_[bases_.back()] = top;
  }

  void flip_path(Vertex end) {
    while (end != no_vertex) {
      mate_[end] = parent_[end];
      end = std::exchange(mate_[parent_[end]], end);
    }
  }

  Adjacency adjacency_;
  std::vector<Vertex> mate_;
  std::vector<Role> role_;
  std::vector<Vertex> parent_;
  std::vector<Vertex> base_;
  std::vector<std::uint64_t> visit_;
  std::uint64_t clock_ = 0;
  std::vector<Vertex> tree_;
  std::vector<Vertex> even_;
  std::vector<Vertex> bases_;
};

} // namespace

Matching maximum_matching(const Graph& graph) {
  return Blossoms(graph).solve();
}

Decision MatchingSolver::decide(Vertex start, const Ask& /*ask*/) {
  if (matching_.role[start] == Role::Avoidable)
    return {Verdict::Lose, Method::Matching};
  return {Verdict::Win, Method::Matching, Edge{start, matching_.mate[start]}};
}

void MatchingSolver::prove(Vertex start, search::Session& session, proof::Script& script) {
  const Graph rest = without_vertex(graph_, start);
  if (const Decision decision = decide(start, {session}); decision.verdict == Verdict::Win) {
    script.step("move", *decision.move);
    MatchingSolver(rest).prove(decision.move->to, session, script);
    return;
  }
  // The start is avoidable, so a maximum matching of the rest is one of the whole graph.
  const std::vector<Vertex> mate = maximum_matching(rest).mate;
  std::vector<Vertex> pairs;
  std::vector<Vertex> barrier;
  for (Vertex vertex = 0; vertex < graph_.order; ++vertex) {
    if (mate[vertex] < vertex)
      pairs.insert(pairs.end(), {mate[vertex], vertex});
    if (matching_.role[vertex] == Role::Barrier)
      barrier.push_back(vertex);
  }
  script.step("matching", pairs);
  script.step("barrier", barrier);
}

} // namespace whowins::geography
