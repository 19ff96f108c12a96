// The common base of the games that are geography underneath: Dance Battle, word chain and
// geography itself. A subclass supplies the names, the moves and a solver, and `Match` builds the
// reports.
#pragma once

#include "games/playable.hpp"
#include "geography/decision.hpp"

#include <string_view>

namespace whowins::games {

using geography::Budget;
using geography::Decision;
using geography::Grounds;
using geography::Method;

/// The words that explanations use for the parts of a game's graph.
struct Vocabulary {
  std::string_view vertex;
  std::string_view vertices;
  std::string_view edge;
  std::string_view loop;
  std::string_view play = "move"; ///< The word for one turn of play.
};

/// A game of geography in progress.
class Match : public Playable {
public:
  struct Move {
    Edge edge;
    std::uint64_t count = 1; ///< How many equivalent moves this one stands for.
  };

  std::optional<Ending> ending() const override;
  std::vector<std::string> legal_moves() const override;
  Report analyse(const Question& question, search::Engine& engine) override;
  void prove(search::Engine& engine, proof::Script& script) final;

  virtual Vocabulary vocabulary() const = 0;
  /// Whether an explanation has to mention loops.
  virtual bool has_loops() const { return true; }
  virtual std::string vertex_name(Vertex vertex) const = 0;
  /// `move` must be legal.
  virtual std::string move_name(Edge move) const = 0;

  virtual std::vector<Move> moves() const = 0;
  virtual std::optional<Edge> any_move() const;
  virtual void play(Edge move) = 0;

  /// Decides the current position. The verdict is `Unknown` if a limit is reached.
  Decision decide(const Budget& budget);
  /// Like `decide`, for the position after a legal move. The current position does not change.
  Decision decide_after(Edge move, const Budget& budget);

  /// Returns the report's rows for `moves()`, given the result of each move for its player.
  virtual std::vector<MoveRow> rows(std::span<const Move> moves,
                                    std::span<const Result> results) const;

  /// Returns, for each of `moves()`, an estimate of the opponent's chances after it (see
  /// `Decision::win_chance`) that depends neither on the question nor on the time limit. Returns
  /// none if the game has no such estimate, or the position is easy.
  virtual std::vector<double> move_priors(search::Engine& /*engine*/) { return {}; }

  /// Like `decide`, but names a move whenever there is one.
  Decision choose(const Budget& budget);

protected:
  // The next three functions may throw `Interrupted`, but must leave the position unchanged.
  virtual Decision solve(const Budget& budget) = 0;
  virtual Decision solve_after(Edge move, const Budget& budget);
  virtual void write_proof(search::Engine& engine, proof::Script& script) = 0;
  /// Discards cached solvers, which a move makes stale and an interruption may leave half built.
  virtual void forget_solvers() {}
  /// Returns `solve()`, or an `Unknown` decision if that is interrupted.
  template <class Solve>
  Decision within_limits(Solve solve) try {
    LimitScope::check_deadline();
    return solve();
  } catch (const Interrupted&) {
    forget_solvers();
    return {};
  }

  /// Draws the scene, and marks the kernel that the report `grounds` names.
  static GraphPicture draw_with_kernel(Scene scene, const Report& grounds);

private:
  Edge best_unrefuted(std::vector<double> opponent_chances, search::Engine& engine);
  Edge most_stubborn(Edge fallback, search::Engine& engine);
};

} // namespace whowins::games
