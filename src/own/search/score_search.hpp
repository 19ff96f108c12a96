// Finds an exact score by a series of null-window probes, as MTD does. Each probe raises the lower
// bound or lowers the upper one, until they meet. "Scores and bounds" in docs/internals/theory.md
// proves that.
#pragma once

#include "own/search/probe_search.hpp"

namespace whowins::own {

class ScoreSearch {
public:
  /// The root must have a move, and its score on the `exact_scale` must lie within the bounds.
  ScoreSearch(const AnyPosition& root, Bounds bounds, bool misere, search::Engine& engine)
      : root_(root), bounds_(bounds), misere_(misere), engine_(engine) {}

  /// Runs one probe, or part of one. Returns false if probes cannot score this position, because
  /// they have met a cycle, or a line of play that is too long for the memory.
  bool advance(search::NodeBudget max_nodes);

  /// The exact score and a move that gets it. Until that is known, it has only the best move so
  /// far.
  ProbeResult result() const {
    return {worth_of_move_ == bounds_.upper ? worth_of_move_ : std::nullopt, move_};
  }
  std::uint64_t nodes() const { return nodes_; }
  /// An estimate, from the keys that were new to the table.
  std::uint64_t distinct_positions() const { return new_keys_; }

private:
  Score next_need() const;

  const AnyPosition& root_;
  Bounds bounds_;
  bool misere_;
  search::Engine& engine_;
  std::optional<std::uint32_t> move_;
  std::optional<Score> worth_of_move_; ///< What `move_` is proven to get.
  Score stride_ = 1;
  /// A probe pauses after this many nodes, so that its caller can give other methods a turn. It
  /// doubles at each pause, since starting again costs a walk down the tree.
  search::NodeBudget slice_ = 1024;
  std::uint64_t nodes_ = 0;
  std::uint64_t new_keys_ = 0;
};

} // namespace whowins::own
