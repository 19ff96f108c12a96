#pragma once

#include "geography/snapshot.hpp"

#include <whowins/verdict.hpp>

#include <optional>
#include <string>
#include <vector>

namespace whowins::geography {

/// How a verdict was found. The order matters: where a verdict rests on several methods, the
/// directed solver reports the one that is listed last.
enum class Method : std::uint8_t {
  Rules,       ///< The game is over.
  Kernel,      ///< A kernel, found by counting or backtracking.
  Elimination, ///< An even kernel of a bipartite graph, or its absence, over GF(2).
  Bridge,
  Matching,
  Propagation,
  Reduction, ///< Propagation together with cancelling.
  Search,
};

/// The verdict on one position, and the evidence for it.
struct Decision {
  /// The verdict for the player to move.
  Verdict verdict = Verdict::Unknown;
  Method method = Method::Search;
  /// The winning move. A lost position may have the move that is hardest to refute, and an
  /// undecided one a guess.
  std::optional<Edge> move{};
  /// A kernel's vertices, after the winning move if there is one.
  std::vector<Vertex> kernel{};
  /// Whether the method was applied only after moves that cannot matter had been removed.
  bool reduced = false;
  /// If not empty, the reason why a larger budget would not decide the position.
  std::string obstacle{};
  /// How promising an undecided position is for the player to move: from 0 to 1, and higher the
  /// likelier a win is. It serves only to rank moves.
  double win_chance = 0.5;

  /// Converts the outcome of a search. `edge_of` maps a move to its edge.
  template <class EdgeOf>
  static Decision of(const Outcome& outcome, EdgeOf edge_of) {
    Decision decision{outcome.verdict, Method::Search};
    if (outcome.move)
      decision.move = edge_of(*outcome.move);
    const double disproof = outcome.numbers.disproof;
    decision.win_chance = disproof / (disproof + outcome.numbers.proof);
    return decision;
  }

  static Decision too_large() {
    return {.obstacle = "the position is too large to search in the memory allowed"};
  }

  /// Whether further search is pointless.
  bool settled() const { return verdict != Verdict::Unknown || !obstacle.empty(); }

  /// Replaces each vertex v by `names[v]`, which leads from a subgraph to the whole graph.
  void rename(std::span<const Vertex> names);
};

/// The evidence that the caller wants with a verdict. A method may leave out the rest.
enum class Grounds : std::uint8_t { None, Move, All };

/// What a decision may cost, and how much of it is wanted.
struct Budget {
  search::Engine& engine;
  /// With 0, only the methods that need no search are tried.
  search::NodeBudget max_nodes = search::unlimited_nodes;
  Grounds grounds = Grounds::All;
};

Decision decide_by_search(const GraphCursor& root, const Budget& budget);

} // namespace whowins::geography
