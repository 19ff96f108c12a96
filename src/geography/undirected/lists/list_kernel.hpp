#pragma once

#include "geography/undirected/lists/list_graph.hpp"

namespace whowins::geography {

/// Looks for a kernel in a graph of any size (docs/internals/theory.md), in time that depends only
/// on the part that it visits. It keeps its memory from one search to the next.
///
/// A *flaw* is a vertex with an odd number of edges to the members, unless its component of the
/// graph without them is looped. Starting from the token, the search takes the flaw with the fewest
/// *remedies*, of which every kernel must hold one, and tries first the one that mends the most.
class ListKernelSearch {
public:
  /// Gives up after looking at about `work` edges.
  bool find(const ListGraph& graph, Vertex token, std::int64_t work);

  /// Empty after a failure.
  const std::vector<Vertex>& kernel() const { return kernel_; }
  /// The fewest flaws of any set that was tried: how far a kernel seems to be.
  std::size_t fewest_flaws() const { return fewest_flaws_; }

private:
  struct State {
    /// Its neighbours among the members, plus one if it is a member or has been tried.
    std::uint32_t bars = 0;
    std::uint32_t place_among_odd = no_vertex;
    std::uint32_t visit = 0;
    bool is_member = false;
  };

  /// Its remedies run from `first` to the end of `remedies_`. Those before `next` are barred.
  struct Choice {
    std::size_t first;
    std::size_t next;
  };

  bool may_join(Vertex vertex) const {
    return states_[vertex].bars == 0 && !graph_->has_loop(vertex);
  }
  void set_member(Vertex vertex, bool is_member);
  bool choose();
  bool is_excused(Vertex odd, Vertex& missing);
  void leave_choice();

  const ListGraph* graph_ = nullptr;
  std::vector<State> states_;
  std::vector<Vertex> odd_;
  std::vector<Choice> choices_;
  std::vector<Vertex> remedies_;
  std::vector<std::pair<std::int64_t, Vertex>> ranked_;
  std::vector<Vertex> island_;
  std::vector<Vertex> kernel_;
  std::int64_t work_ = 0;
  std::uint32_t visit_ = 0;
  std::size_t fewest_flaws_ = 0;
};

} // namespace whowins::geography
