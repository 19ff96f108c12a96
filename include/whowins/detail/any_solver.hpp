// Not part of the public interface: the compiled part of a `Solver`.
#pragma once

#include <whowins/analysis.hpp>
#include <whowins/canonical_form.hpp>
#include <whowins/detail/typed_position.hpp>

namespace whowins::detail {

struct SolverState;

/// A `Solver` for any game. A move is its place in the list of `moves()`.
class AnySolver {
public:
  AnySolver(const Limits& limits, const Setup& setup);
  AnySolver(AnySolver&&) noexcept;
  AnySolver& operator=(AnySolver&&) noexcept;
  ~AnySolver();

  SolverState& state() { return *state_; }
  void set_limits(const Limits& limits);
  /// For a game whose rules can read nothing but the position, so that they need not be watched.
  void assume_fixed_rules();
  Analysis<std::uint32_t> solve(AnyPosition& position, Wanted wanted);
  std::string strategy(AnyPosition& position);
  CanonicalForm canonical_form(AnyPosition& position);

private:
  std::unique_ptr<SolverState> state_;
};

/// Replaces the index of a solution's move with the move itself, from the list that `position`
/// holds.
template <Game G>
Solution<typename G::Move> typed(const Solution<std::uint32_t>& found,
                                 const TypedPosition<G>& position) {
  Solution<typename G::Move> solution{found.verdict, std::nullopt, found.statistics, found.value,
                                      found.checkpoint_error};
  if (found.move)
    solution.move.emplace(position.move(*found.move));
  return solution;
}

} // namespace whowins::detail
