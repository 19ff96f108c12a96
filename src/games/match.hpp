#pragma once

#include "games/playable.hpp"
#include "geography/decision.hpp"

#include <string_view>

namespace whowins::games {

using geography::Budget;
using geography::Decision;
using geography::Grounds;
using geography::Method;

/// How a game speaks of its graph.
struct Vocabulary {
  std::string_view vertex;
  std::string_view vertices;
  std::string_view edge;
  std::string_view loop;
  std::string_view play = "move"; ///< What a player does in one go.
};

/// A game of geography in progress, under whatever names its players know it by.
class Match : public Playable {
public:
  struct Move {
    Edge edge;
    std::uint64_t count = 1; ///< The equivalent moves that it stands for.
  };

  std::optional<Ending> ending() const override;
  std::vector<std::string> legal_moves() const override;
  Report analyse(const Question& question, search::Engine& engine) override;
  void prove(search::Engine& engine, proof::Script& script) final;

  virtual Vocabulary vocabulary() const = 0;
  /// Whether an explanation need speak of loops.
  virtual bool has_loops() const { return true; }
  virtual std::string vertex_name(Vertex vertex) const = 0;
  /// Needs a legal move.
  virtual std::string move_name(Edge move) const = 0;

  virtual std::vector<Move> moves() const = 0;
  virtual std::optional<Edge> any_move() const;
  virtual void play(Edge move) = 0;

  /// At a limit, these two answer `Unknown`.
  Decision decide(const Budget& budget);
  /// Decides the position after a legal move, and stays where it is.
  Decision decide_after(Edge move, const Budget& budget);

  /// The rows for `moves()`, given the verdict of each for its player.
  virtual std::vector<MoveRow> rows(std::span<const Move> moves,
                                    std::span<const Result> results) const;

  /// For each of `moves()`, a promise for the other player that is the same whatever is asked, and
  /// for however long. Empty if the game has none, or the position is easy.
  virtual std::vector<double> steady_promises(search::Engine& /*engine*/) { return {}; }

  /// Like `decide`, but names a move whenever there is one.
  Decision choose(const Budget& budget);

protected:
  // These three may throw `Interrupted`, but must leave the position as it was.
  virtual Decision solve(const Budget& budget) = 0;
  virtual Decision solve_after(Edge move, const Budget& budget);
  virtual void write_proof(search::Engine& engine, proof::Script& script) = 0;
  /// Drops its solvers, which a move outdates and an interruption leaves half built.
  virtual void forget_solvers() {}
  /// The decision of `solve`, or none if that is interrupted.
  template <class Solve>
  Decision within_limits(Solve solve) try {
    LimitScope::check_deadline();
    return solve();
  } catch (const Interrupted&) {
    forget_solvers();
    return {};
  }

  /// Frames the scene, and marks the kernel of `grounds`.
  static GraphPicture with_kernel(Scene scene, const Report& grounds);

private:
  Edge best_unrefuted(std::vector<double> promises, search::Engine& engine);
  Edge most_stubborn(Edge fallback, search::Engine& engine);
};

} // namespace whowins::games
