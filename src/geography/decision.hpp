#pragma once

#include "geography/snapshot.hpp"

#include <whowins/verdict.hpp>

#include <optional>
#include <string>
#include <vector>

namespace whowins::geography {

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

/// The verdict on one position, and its grounds.
struct Decision {
  /// For the player to move.
  Verdict verdict = Verdict::Unknown;
  Method method = Method::Search;
  /// The winning move; otherwise, if any, the most stubborn one, or a guess.
  std::optional<Edge> move{};
  /// A kernel's vertices, after the winning move if there is one.
  std::vector<Vertex> kernel{};
  /// The grounds hold once moves that cannot matter are set aside.
  bool reduced = false;
  /// Why more budget would not decide it, if that is so.
  std::string obstacle{};
  /// While it is open: between 0 and 1, and the higher the likelier a win. It only serves to rank.
  double promise = 0.5;

  /// `edge_of` tells the ends of a move.
  template <class EdgeOf>
  static Decision of(const Outcome& outcome, EdgeOf edge_of) {
    Decision decision{outcome.verdict, Method::Search};
    if (outcome.move)
      decision.move = edge_of(*outcome.move);
    const double disproof = outcome.numbers.disproof;
    decision.promise = disproof / (disproof + outcome.numbers.proof);
    return decision;
  }

  static Decision too_large() {
    return {.obstacle = "the position is too large to search in the memory allowed"};
  }

  bool settled() const { return verdict != Verdict::Unknown || !obstacle.empty(); }

  /// Translates from a part of a graph to the whole.
  void rename(std::span<const Vertex> names);
};

/// What is wanted beside the verdict. A method for which the rest is extra work leaves it out.
enum class Grounds : std::uint8_t { None, Move, All };

/// What a decision may cost, and how much of it is wanted.
struct Budget {
  search::Engine& engine;
  /// 0 asks only for what takes no search.
  search::NodeBudget max_nodes = search::unlimited_nodes;
  Grounds grounds = Grounds::All;
};

Decision decide_by_search(const GraphCursor& root, const Budget& budget);

} // namespace whowins::geography
