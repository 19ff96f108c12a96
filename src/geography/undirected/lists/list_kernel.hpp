// A backtracking search for a kernel that holds the token, on adjacency lists. Such a kernel shows
// that the position is lost: "The kernel rule" in docs/internals/theory.md proves it.
#pragma once

#include "geography/undirected/lists/list_graph.hpp"

namespace whowins::geography {

/// A search takes time only for the part of the graph that it visits, and reuses the buffers of the
/// search before.
///
/// A *flaw* is a vertex with an odd number of edges to the members, unless every vertex of its
/// component in the graph without them has a loop. A flaw's *fixes* are vertices of which any
/// kernel that extends the members must hold one. Starting from the token alone, the search
/// branches on a flaw with few fixes, and first tries the fix that leaves the fewest odd vertices.
class ListKernelSearch {
public:
  /// Returns whether it found a kernel. Gives up after looking at about `work` edges.
  bool find(const ListGraph& graph, Vertex token, std::int64_t work);

  /// The kernel that the last search found, in rising order, or empty if it found none.
  const std::vector<Vertex>& kernel() const { return kernel_; }
  /// The fewest flaws of any set that was tried, which estimates how far the position is from
  /// having a kernel.
  std::size_t fewest_flaws() const { return fewest_flaws_; }

private:
  struct VertexState {
    /// The reasons why the vertex cannot join: one for each neighbour that is a member, and one if
    /// it is a member or has been tried already.
    std::uint32_t exclusions = 0;
    std::uint32_t index_in_odd = no_vertex;
    std::uint32_t visit = 0;
    bool is_member = false;
  };

  /// A level of the search. Its fixes start at `first` in `fixes_`, and for the deepest level they
  /// run to the end. Those before `next` have been tried, and are excluded.
  struct ChoicePoint {
    std::size_t first;
    std::size_t next;
  };

  bool may_join(Vertex vertex) const {
    return states_[vertex].exclusions == 0 && !graph_->has_loop(vertex);
  }
  void set_member(Vertex vertex, bool is_member);
  bool push_choice();
  bool is_in_looped_component(Vertex odd, Vertex& missing);
  void pop_choice();

  const ListGraph* graph_ = nullptr;
  std::vector<VertexState> states_;
  std::vector<Vertex> odd_; ///< The vertices with an odd number of edges to the members.
  std::vector<ChoicePoint> choices_;
  std::vector<Vertex> fixes_;
  std::vector<std::pair<std::int64_t, Vertex>> ranked_;
  std::vector<Vertex> component_;
  std::vector<Vertex> kernel_;
  std::int64_t work_ = 0;
  std::uint32_t visit_ = 0;
  std::size_t fewest_flaws_ = 0;
};

} // namespace whowins::geography
