#pragma once

#include <whowins/error.hpp>
#include <whowins/hints.hpp>
#include <whowins/solve.hpp>

#include <string>
#include <string_view>

namespace whowins {

namespace detail {

Verdict verify_any(const AnyPosition& position, std::string_view strategy, bool misere,
                   const Limits& limits);

} // namespace detail

/// Answers any number of questions about positions of one game, and keeps its table between them.
/// So `encode` must tell apart all the positions that it is asked about: write the size of the
/// board if that varies. It keeps copies of some positions, so what they point to must outlive it.
/// The limits apply to each call anew. One thread at a time may call it.
template <class G>
class Solver {
  static_assert(Game<G>, "whowins: a game needs Move, moves(), play() and encode(); one with "
                         "moves(side) needs <whowins/partisan.hpp>");

public:
  using Move = typename G::Move;

  /// Throws `InputError` if the checkpoint cannot be written, or is in use.
  explicit Solver(const Limits& limits = {}, const Setup& setup = {}) : solver_(limits, setup) {}

  /// All but `memory`, which stays as it was.
  void set_limits(const Limits& limits) { solver_.set_limits(limits); }

  /// Throws `InputError` if the checkpoint is damaged or is another game's, and
  /// `std::invalid_argument` if misère play or a length is asked of a game that has none.
  Analysis<Move> solve(const G& game, Wanted wanted = {}) {
    detail::TypedPosition<G> position(game);
    const Analysis<std::uint32_t> found = solver_.solve(position, wanted);
    Analysis<Move> analysis{detail::typed(found, position),
                            {},
                            {},
                            found.grundy,
                            found.stop_reason,
                            found.length,
                            found.line_is_best,
                            found.grundy_missing,
                            found.move_values};
    for (const auto& [move, verdict] : found.moves)
      analysis.moves.emplace_back(position.move(move), verdict);
    detail::AnyPosition::Pointer reached = position.clone();
    for (detail::AnyPosition::Pointer next; const std::uint32_t move : found.line) {
      reached->list_moves();
      analysis.line.push_back(static_cast<detail::TypedPosition<G>&>(*reached).move(move));
      reached->play(move, next);
      reached.swap(next);
    }
    return analysis;
  }

  /// A text that proves the verdict, or the value, to `verify`. Throws `Interrupted` at a limit.
  std::string strategy(const G& game) {
    detail::TypedPosition<G> position(game);
    return solver_.strategy(position);
  }

private:
  template <class>
  friend class Solver;

  detail::AnySolver solver_;
};

/// Plays a strategy against every defence, and returns the verdict that it proves. It uses no
/// search, no hash and no hint. Throws `InputError` if the strategy fails, and `Interrupted` at
/// a limit.
template <Game G>
Verdict verify(const G& game, std::string_view strategy, const Setup& setup = {},
               const Limits& limits = {}) {
  return detail::verify_any(detail::TypedPosition<G>(game), strategy, setup.misere, limits);
}

} // namespace whowins
