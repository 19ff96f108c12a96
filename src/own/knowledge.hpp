#pragma once

#include "own/search/position_graph.hpp"
#include "own/tables/sweep.hpp"

namespace whowins::own {

/// What has been proven about one game. It outlasts the questions, so it holds only facts that are
/// true whatever is asked. All else belongs to an `Inquiry`.
struct Knowledge {
  Knowledge(const Limits& limits, bool is_misere) : engine(limits), misere(is_misere) {}

  search::Engine engine; ///< It has the limits, and the tables of the searches.
  const bool misere;
  std::unique_ptr<PositionGraph> graph;
  std::unique_ptr<Sweep> sweep;
  std::atomic<bool> is_in_use = false;
};

} // namespace whowins::own
