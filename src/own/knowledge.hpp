#pragma once

#include "own/search/position_graph.hpp"
#include "own/tables/sweep.hpp"

namespace whowins::own {

/// What has been proven about one game. It outlasts the questions, so it holds only facts that are
/// true whatever is asked. All else belongs to a `Query`.
struct Knowledge {
  Knowledge(const Limits& limits, bool is_misere) : engine(limits), misere(is_misere) {}

  /// The memory of the graph and the sweeps, which the engine does not count.
  std::size_t graph_bytes() const {
    return (graph ? graph->bytes() : 0) + (sweep ? sweep->bytes() : 0) +
           (part_sweep ? part_sweep->bytes() : 0);
  }

  search::Engine engine; ///< It has the limits, and the transposition tables.
  const bool misere;
  std::unique_ptr<PositionGraph> graph; ///< Null until a position has repeated.
  std::unique_ptr<Sweep> sweep;         ///< Null until one is needed for an exact score.
  std::unique_ptr<Sweep> part_sweep;    ///< For Grundy values. Null until one is needed.
  bool is_part_sweep_given_up = false;
  std::atomic<bool> is_in_use = false;
};

} // namespace whowins::own
