#pragma once

#include "base/hash_tables.hpp"
#include "input/graph/graph.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace whowins::rules {

/// A Dance Battle and its history. A dance move is a vertex, and a turn an edge. Memory is linear
/// in the turns taken, whatever the number of moves.
class Battle {
public:
  static constexpr std::int64_t most_moves = 4'000'000'000;
  static constexpr std::int64_t most_turns = 200'000'000;
  /// The graph of a battle with more unused pairs is never built.
  static constexpr std::uint64_t most_listed_pairs = 1'000'000;

  explicit Battle(Vertex move_count) : move_count_(move_count) {}

  Vertex move_count() const { return move_count_; }
  std::span<const Edge> turns() const { return turns_; }
  /// The move that the next turn must start with; none before the opening turn.
  std::optional<Vertex> token() const {
    return turns_.empty() ? std::nullopt : std::optional(turns_.back().to);
  }
  bool your_turn() const { return turns_.size() % 2 == 0; }
  bool used(Edge pair) const { return used_.contains(pair.unordered_code()); }

  std::uint64_t unused_pairs() const {
    return std::uint64_t{move_count_} * (move_count_ + 1) / 2 - turns_.size();
  }
  /// Returns the graph of the unused pairs among `moves`, in which vertex i is `moves[i]`.
  Graph remaining(std::span<const Vertex> moves) const;
  Graph remaining() const;

  /// Returns why the turn is illegal now, or nothing if it is legal. Both its moves must exist.
  std::optional<std::string> objection(Edge turn) const;
  /// Plays the turn, or returns false if it is illegal.
  bool play(Edge turn);
  void undo();
  void reserve(std::size_t turns);

private:
  Vertex move_count_;
  std::vector<Edge> turns_;
  HashSet<std::uint64_t> used_;
};

} // namespace whowins::rules
