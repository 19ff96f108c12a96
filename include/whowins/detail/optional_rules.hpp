// Not part of the public interface: finds a game's optional rules, `verdict`, `gain` and `player`.
// A member that has one of those names, but not its form, must never be passed over in silence.
#pragma once

#include <whowins/error.hpp>
#include <whowins/game.hpp>
#include <whowins/verdict.hpp>

namespace whowins::detail {

/// In a class that has both these and `G` as its bases, a name that `G` has too is ambiguous. That
/// finds even a private or an overloaded member. A final class cannot be asked in this way.
struct RivalNames {
  int verdict;
  int gain;
};
template <class G>
struct BesideRivalNames : G, RivalNames {};
template <class G>
using WithRivalNames =
    std::conditional_t<std::is_final_v<G> || std::is_union_v<G>, RivalNames, BesideRivalNames<G>>;

template <class G>
concept NamesVerdict = requires(G game) { game.verdict(); } || requires { &G::verdict; } ||
                       !requires { &WithRivalNames<G>::verdict; };

template <class G>
concept NamesGain = requires(G game, typename G::Move move) { game.gain(move); } ||
                    requires { &G::gain; } || !requires { &WithRivalNames<G>::gain; };

template <class G>
concept GivesGain = requires(const G game, const typename G::Move move) {
  { +game.gain(move) } -> std::integral;
};

template <class G>
concept CallsPlayer = requires(G game) { game.player(); };

/// Only a public member counts, since many games keep the turn in a private one of this name.
template <class G>
concept ShowsPlayer = requires { &G::player; };

template <class G>
concept GivesVerdict = requires(G& game) {
  { game.verdict() } -> std::convertible_to<std::optional<Verdict>>;
};

/// What the game itself says of a position, or `Unknown`.
template <class G>
Verdict known_verdict(const G& position) {
  const auto ask = [](auto& game) {
    const std::optional<Verdict> verdict = game.verdict();
    return verdict.value_or(Verdict::Unknown);
  };
  if constexpr (GivesVerdict<const G>) {
    return ask(position);
  } else if constexpr (GivesVerdict<G>) {
    G copy = position; // A member that is not const may change the position.
    return ask(copy);
  } else {
    static_assert(!NamesVerdict<G>,
                  "whowins: verdict must be a public member function that takes no argument and "
                  "returns whowins::Verdict; if it means something else, rename it");
    return Verdict::Unknown;
  }
}

/// Who is to move, in a form that can be compared after the game has changed.
template <class Player>
auto copy_of_player(const Player& player) {
  if constexpr (std::is_scalar_v<Player>) {
    return player;
  } else {
    Encoder out;
    out << player;
    return std::vector<std::uint64_t>(out.words().begin(), out.words().end());
  }
}

/// Makes the move, and returns whether the same player moves again.
///
/// A field named `player` may say who is to move, or may be that player's stones or score. While
/// every move changes it, the turn passes on either reading. Otherwise the game must say which.
template <class G>
bool play_move(G& game, const typename G::Move& move) {
  if constexpr (CallsPlayer<G>) {
    static_assert(
        requires(const G position, Encoder out) { out << position.player(); },
        "whowins: player() must be const and return what an Encoder takes; if it means something "
        "else, rename it");
    const auto mover = copy_of_player(std::as_const(game).player());
    game.play(move);
    return copy_of_player(std::as_const(game).player()) == mover;
  } else if constexpr (requires { requires std::regular<std::remove_cv_t<decltype(G::player)>>; }) {
    const auto before = game.player;
    game.play(move);
    if (game.player == before)
      throw MistakeInRules(
          "whowins: a move leaves the field `player` as it was. If that player moves again, say so "
          "with a member function player(); if the field means something else, rename it");
  } else {
    static_assert(!ShowsPlayer<G>, "whowins: player must be a member function that takes no "
                                   "argument; if it means something else, rename it");
    game.play(move);
  }
  return false;
}

} // namespace whowins::detail
