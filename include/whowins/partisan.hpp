#pragma once

#include <whowins/canonical_form.hpp>
#include <whowins/mistakes.hpp>
#include <whowins/side.hpp>
#include <whowins/solver.hpp>

namespace whowins {

/// A position in which each side has moves of its own, and a side that cannot move loses. It is
/// like a `Game`, but has `moves(side)`, and does not know whose turn it is. It may name the hints
/// `parts`, `key` and `undo`. A part may be any position that has the same value.
template <class G>
concept PartisanGame =
    std::copy_constructible<G> && std::copy_constructible<typename G::Move> &&
    requires(G game, const G& position, const typename G::Move& move, Encoder& out) {
      { position.moves(Side::Left) } -> std::ranges::input_range;
      game.play(move);
      position.encode(out);
    };

namespace detail {

/// A partisan game together with the side to move, which makes it an ordinary `Game`.
template <PartisanGame G>
struct Turn {
  using Move = typename G::Move;
  using is_whowins_turn = void;
  static constexpr Hints hints{
      .undo = hints_of<G>().undo, .key = hints_of<G>().key, .parts = hints_of<G>().parts};

  static_assert(!NamesVerdict<G> && !NamesGain<G> && !CallsPlayer<G>,
                "whowins: in a partisan game the sides move in turn until one cannot, so it cannot "
                "have verdict(), gain() or player(); if that means something else, rename it");
  static_assert(!hints_of<G>().estimate && !hints_of<G>().bounds,
                "whowins: a partisan game does not know whose turn it is, so it cannot have the "
                "hint `estimate` or `bounds`");

  /// A part converts to a turn of Left's.
  explicit(false) Turn(G position, Side to_move = Side::Left)
      : game(std::move(position)), side(to_move) {}

  decltype(auto) moves() const { return game.moves(side); }
  void play(const Move& move) {
    game.play(move);
    side = opponent(side);
  }
  void encode(Encoder& out) const {
    game.encode(out);
    out << side;
  }
  void undo(const Move& move)
    requires(hints.undo)
  {
    game.undo(move);
    side = opponent(side);
  }
  decltype(auto) key() const
    requires(hints.key)
  {
    return game.key();
  }
  decltype(auto) parts() const
    requires(hints.parts)
  {
    return game.parts();
  }
  friend std::ostream& operator<<(std::ostream& out, const Turn& turn) {
    return out << shown(turn.game);
  }

  G game;
  Side side;
};

} // namespace detail

/// Decides the game for the side that moves first.
template <PartisanGame G>
Solution<typename G::Move> solve(const G& game, Side side, const Limits& limits = {}) {
  return solve(detail::Turn<G>(game, side), limits);
}

/// Throws `Interrupted` at a limit, and `std::invalid_argument` if a position can repeat.
template <PartisanGame G>
CanonicalForm canonical_form(const G& game, const Limits& limits = {}) {
  detail::TypedPosition<detail::Turn<G>> position(game);
  return detail::AnySolver(limits, {}).canonical_form(position);
}

template <PartisanGame G>
  requires(!Game<G>)
class Solver<G> {
public:
  using Move = typename G::Move;

  explicit Solver(const Limits& limits = {}, const Setup& setup = {}) : turns_(limits, setup) {}

  void set_limits(const Limits& limits) { turns_.set_limits(limits); }
  Analysis<Move> solve(const G& game, Side side, Wanted wanted = {}) {
    return turns_.solve({game, side}, wanted);
  }
  std::string strategy(const G& game, Side side) { return turns_.strategy({game, side}); }
  CanonicalForm canonical_form(const G& game) {
    detail::TypedPosition<detail::Turn<G>> position(game);
    return turns_.solver_.canonical_form(position);
  }

private:
  Solver<detail::Turn<G>> turns_;
};

template <PartisanGame G>
Verdict verify(const G& game, Side side, std::string_view strategy, const Setup& setup = {},
               const Limits& limits = {}) {
  return verify(detail::Turn<G>(game, side), strategy, setup, limits);
}

/// It tries the moves of both sides in every position.
template <PartisanGame G>
  requires(!Game<G>)
std::optional<Mistake<G>> find_mistake(const G& game, std::size_t positions = 100'000,
                                       const Setup& setup = {}) {
  const auto found = find_mistake(detail::Turn<G>(game), positions, setup);
  if (!found)
    return std::nullopt;
  return Mistake<G>{found->description, found->first.game, found->second.game, found->is_certain};
}

} // namespace whowins
