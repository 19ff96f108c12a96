// Scores one strongly connected component of a game, once all that it leads to is settled.
#pragma once

#include "own/position.hpp"

#include <whowins/detail/expander.hpp>

namespace whowins::own {

using detail::Expander;
using detail::GrowingArray;

/// A move of some position, and where it leads.
struct Choice {
  static constexpr std::uint32_t no_move = UINT32_MAX;

  std::uint32_t move = no_move;
  Expander::Index child = Expander::none;
};

/// A position of the component, with its best move and what that is worth. At first these cover
/// only the moves that leave the component, and the score is `-unbounded` if there is none.
struct Member {
  Expander::Index node;
  Choice best{};
  Score score = -unbounded;
};

/// A move within the component. It has no gain.
struct InnerMove {
  Expander::Index parent;
  Choice choice;
  bool keeps_turn;
};

/// Gives each member its exact score and its best move. `place_of` gives a node's place among them.
void score_component(std::span<Member> members, std::span<const InnerMove> moves, Scale scale,
                     const std::function<std::size_t(Expander::Index)>& place_of);

} // namespace whowins::own
