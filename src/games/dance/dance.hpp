// Dance Battle is undirected edge geography on a complete graph with a loop at every vertex. A
// vertex is a dance *move*, an edge is a *pair*, a loop is a *double*, and playing a pair is a
// *turn*. "Dance Battle" in docs/internals/theory.md proves the rules that decide it without
// search.
#pragma once

#include "games/dance/rules/battle.hpp"
#include "games/dance/spent_moves.hpp"
#include "games/match.hpp"

namespace whowins::games {

class Dance final : public Match {
public:
  /// Above this many dance moves, all those that no turn has touched share one entry of `moves()`.
  static constexpr Vertex most_listed_moves = 100;

  explicit Dance(rules::Battle battle)
      : battle_(std::move(battle)), spent_(battle_), turns_read_(battle_.turns().size()) {}

  Vocabulary vocabulary() const override { return {"move", "moves", "pair", "double", "turn"}; }
  std::array<Player, 2> players() const override { return {you, opponent}; }
  std::size_t moves_made() const override { return battle_.turns().size(); }
  Player verdict_for() const override { return you; }
  std::string situation() const override;
  Picture picture(const Report& grounds) const override;
  std::string vertex_name(Vertex vertex) const override { return std::to_string(vertex); }
  std::string move_name(Edge move) const override;

  std::vector<Move> moves() const override;
  std::optional<Edge> any_move() const override;
  std::vector<MoveRow> move_groups() const override;
  void play(Edge move) override;
  std::string enter(std::string_view typed) override;
  void undo() override;
  std::string fingerprint() const override;
  std::optional<std::string> restated_input() const override;

private:
  static constexpr Player you{"you", "you"};
  static constexpr Player opponent{"opponent", "your opponent"};

  Decision solve(const Budget& budget) override;
  void write_proof(search::Engine& engine, proof::Script& script) override;
  std::vector<Move> openings() const;
  Decision decide_on_touched_moves() const;
  Decision decide_on_all_moves(const Budget& budget) const;

  rules::Battle battle_;
  SpentMoves spent_;
  std::size_t turns_read_; ///< How many turns the input held.
};

} // namespace whowins::games
