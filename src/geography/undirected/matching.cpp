// Boost's matching takes time in proportion to the whole graph for each augmenting path. This one
// takes that time once in each phase, and a phase finds many paths.
#include "geography/undirected/matching.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace whowins::geography {
namespace {

/// Grows an alternating tree from each unmatched vertex, depth first. Its even vertices are marked
/// `Avoidable` and its odd ones `Barrier`. No later augmenting path can pass through a complete
/// tree that has found none, so its marks stay, and form the Gallai-Edmonds decomposition.
///
/// A tree that finds an augmenting path is cleared, and its vertices are closed to the other trees
/// of the same phase, as in the method of Pothen and Fan. So a phase scans each edge at most twice.
/// A tree that was blocked by a closed vertex proves nothing, and is grown again in the next phase.
class BlossomSearch {
public:
  explicit BlossomSearch(const Graph& graph)
      : adjacency_(graph), mate_(graph.order, no_vertex), role_(graph.order, Role::Covered),
        parent_(graph.order), base_(graph.order), closing_edge_(graph.order),
        closed_in_(graph.order), lookahead_(graph.order), visit_(graph.order) {
    std::iota(base_.begin(), base_.end(), Vertex{0});
  }

  Matching solve() && {
    for (std::vector<Vertex> roots = base_; !roots.empty(); ++phase_) {
      std::size_t kept = 0;
      for (const Vertex root : polled(roots)) {
        const Growth growth = mate_[root] == no_vertex ? grow(root) : Growth::Complete;
        if (growth != Growth::Complete)
          clear_tree();
        if (growth == Growth::Blocked)
          roots[kept++] = root;
      }
      roots.resize(kept);
    }
    return Matching{std::move(mate_), std::move(role_)};
  }

private:
  using Role = Matching::Role;

  enum class Growth : std::uint8_t { Augmented, Complete, Blocked };

  /// An even vertex, and how many of its edges have been followed.
  struct Scan {
    Vertex from;
    std::uint32_t followed = 0;
  };

  Growth grow(Vertex root) {
    tree_.clear();
    scans_.clear();
    mark_even(root, {no_vertex, no_vertex});
    Growth growth = Growth::Complete;
    while (!scans_.empty()) {
      poll_deadline();
      const Vertex from = scans_.back().from;
      const auto links = adjacency_[from];
      const std::uint32_t index = scans_.back().followed++;
      if (index == links.size()) {
        scans_.pop_back();
        continue;
      }
      // Phases alternate the direction of the scan, so that no edge is always tried first.
      const Vertex to = unmatched_neighbour(from, root)
                            .value_or(links[phase_ % 2 == 0 ? index : links.size() - 1 - index].to);
      if (mate_[to] == no_vertex && to != root) {
        augment({from, to});
        return Growth::Augmented;
      }
      if (closed_in_[to] == phase_) {
        growth = Growth::Blocked;
      } else if (role_[to] == Role::Covered) {
        parent_[to] = from;
        mark(to, Role::Barrier);
        mark_even(mate_[to], {no_vertex, no_vertex});
      } else if (role_[to] == Role::Avoidable && base(from) != base(to)) {
        const Vertex top = common_base(from, to);
        contract({from, to}, top);
        contract({to, from}, top);
      }
    }
    return growth;
  }

  /// The lookahead of Pothen and Fan. A matched vertex stays matched, so each edge is skipped only
  /// once in the whole run.
  std::optional<Vertex> unmatched_neighbour(Vertex vertex, Vertex root) {
    const auto links = adjacency_[vertex];
    for (std::uint32_t& next = lookahead_[vertex]; next < links.size(); ++next)
      if (mate_[links[next].to] == no_vertex && links[next].to != root)
        return links[next].to;
    return std::nullopt;
  }

  void mark(Vertex vertex, Role role) {
    role_[vertex] = role;
    tree_.push_back(vertex);
  }

  void mark_even(Vertex vertex, Edge closing_edge) {
    mark(vertex, Role::Avoidable);
    closing_edge_[vertex] = closing_edge;
    scans_.push_back({vertex});
  }

  void clear_tree() {
    for (const Vertex vertex : polled(tree_)) {
      role_[vertex] = Role::Covered;
      base_[vertex] = vertex;
      closed_in_[vertex] = phase_;
    }
  }

  Vertex base(Vertex vertex) {
    while (base_[vertex] != vertex)
      vertex = base_[vertex] = base_[base_[vertex]];
    return vertex;
  }

  /// Returns the base of the blossom that an edge between `a` and `b` closes. It climbs from both
  /// ends in turn, so the cost depends on the size of the blossom and not of the tree.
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

  /// Contracts the tree path from the edge's start up to `top` into one blossom.
  void contract(Edge closing_edge, Vertex top) {
    for (Vertex even = base(closing_edge.from); even != top; even = base(parent_[mate_[even]])) {
      assert(role_[mate_[even]] == Role::Barrier);
      mark_even(mate_[even], closing_edge);
      base_[even] = base_[mate_[even]] = top;
    }
  }

  /// Gabow's rematching. A vertex that became even in a blossom reaches the root by way of that
  /// blossom's closing edge, and any other by way of its mate.
  void augment(Edge last) {
    tree_.push_back(last.to);
    mate_[last.to] = last.from;
    for (pairs_.push_back(last); !pairs_.empty();) {
      const auto [even, partner] = pairs_.back();
      pairs_.pop_back();
      const Vertex left = std::exchange(mate_[even], partner);
      if (left == no_vertex || mate_[left] != even)
        continue;
      if (const Edge closing = closing_edge_[even]; closing.from != no_vertex) {
        pairs_.insert(pairs_.end(), {closing.reversed(), closing});
      } else {
        mate_[left] = parent_[left];
        pairs_.push_back({parent_[left], left});
      }
    }
  }

  Adjacency adjacency_;
  std::vector<Vertex> mate_;
  std::vector<Role> role_;
  std::vector<Vertex> parent_; ///< The even vertex from which each odd vertex was reached.
  std::vector<Vertex> base_;   ///< A union-find forest, whose roots are the bases of the blossoms.
  std::vector<Edge> closing_edge_;
  std::vector<std::uint32_t> closed_in_; ///< The last phase in which each vertex was closed.
  std::uint32_t phase_ = 1;
  std::vector<std::uint32_t> lookahead_;
  std::vector<std::uint64_t> visit_;
  std::uint64_t clock_ = 0;
  std::vector<Vertex> tree_;
  std::vector<Scan> scans_;
  std::vector<Edge> pairs_;
};

} // namespace

Matching maximum_matching(const Graph& graph) {
  return BlossomSearch(graph).solve();
}

Decision MatchingSolver::decide(Vertex start, const Budget& /*budget*/) {
  if (matching_.role[start] == Matching::Role::Avoidable)
    return {Verdict::Lose, Method::Matching};
  return {Verdict::Win, Method::Matching, Edge{start, matching_.mate[start]}};
}

void MatchingSolver::prove(Vertex start, search::Engine& engine, proof::Script& script) {
  const Graph rest = without_vertex(graph_, start);
  const Decision decision = decide(start, {engine});
  if (decision.verdict == Verdict::Win) {
    script.step("move", decision.move->ends());
    MatchingSolver(rest).prove(decision.move->to, engine, script);
    return;
  }
  // The start is avoidable, so a maximum matching of the rest is one of the whole graph.
  const std::vector<Vertex> mate = maximum_matching(rest).mate;
  std::vector<Vertex> pairs;
  std::vector<Vertex> barrier;
  for (const Vertex vertex : polled(graph_.order)) {
    if (mate[vertex] < vertex)
      pairs.insert(pairs.end(), {mate[vertex], vertex});
    if (matching_.role[vertex] == Matching::Role::Barrier)
      barrier.push_back(vertex);
  }
  script.step("matching", pairs);
  script.step("barrier", barrier);
}

} // namespace whowins::geography
