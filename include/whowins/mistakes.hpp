#pragma once

#include <whowins/analysis.hpp>
#include <whowins/detail/typed_position.hpp>

#include <string>

namespace whowins {

/// Two positions that show a fault in a game's code.
template <class G>
struct Mistake {
  /// The cause, and the moves that lead to each position. It shows the positions and the moves
  /// themselves where they can be written to a `std::ostream`.
  std::string description;
  G first;
  G second;
  /// False where two positions encode alike and have different moves, but were not seen to differ
  /// in their verdicts. That is harmless if they are equivalent for a reason that the game knows.
  bool is_certain = true;
};

namespace detail {

struct AnyMistake {
  std::string description;
  AnyPosition::Pointer first;
  AnyPosition::Pointer second;
  bool is_certain = true;
};

/// It calls `on_position` for each that it looks at, which may throw to end the search.
std::optional<AnyMistake> find_any_mistake(
    const AnyPosition& start, std::size_t positions, bool misere,
    std::function<void()> on_position = [] {});

} // namespace detail

/// Looks at about that many positions for the usual faults: an `encode` or a `key` that leaves
/// something out, moves that change their order, an `undo` that does not restore, copies that share
/// their state, `parts` that do not add up, and `bounds` that do not hold. Finding none proves
/// nothing.
template <Game G>
std::optional<Mistake<G>> find_mistake(const G& game, std::size_t positions = 100'000,
                                       const Setup& setup = {}) {
  using Typed = detail::TypedPosition<G>;
  const auto found = detail::find_any_mistake(Typed(game), positions, setup.misere);
  if (!found)
    return std::nullopt;
  return Mistake<G>{found->description, static_cast<const Typed&>(*found->first).game(),
                    static_cast<const Typed&>(*found->second).game(), found->is_certain};
}

} // namespace whowins
