#pragma once

#include "platform/limit_scope.hpp"
#include "search/portable_cursor.hpp"

#include <whowins/detail/any_position.hpp>

namespace whowins::custom {

using detail::AnyPosition;

/// The search knows two verdicts, so it must count a draw as one of them.
enum class Draws : std::uint8_t {
  Unexpected, ///< Meeting one throws `MetDraw`.
  Lose,       ///< For the player to move in the root.
  Win,
};

struct MetDraw {};

/// What one call of the game's own code counts for in `poll_deadline`.
inline constexpr std::size_t steps_per_call = 64;
/// Ranking lists the moves of every child, which beyond this many would cost more than it saves.
inline constexpr std::size_t most_ranked = 4096;

/// Presents a user's game to the depth-first search.
class GameCursor final : public search::PortableCursor {
public:
  GameCursor(const AnyPosition& root, bool misere, Draws draws);

  std::unique_ptr<PortableCursor> copy() const override;
  Key key() override;
  void expand(std::vector<Child>& children) override;
  void play(std::uint32_t move) override;
  void undo() override { --depth_; }
  std::size_t bytes() const override;

  bool is_depth_first() const override { return true; }
  void rank(std::span<Child> open) override;
  void learn(const Child& child) override;

  /// Another rank has the same game and root, and lacks only the `Draws`.
  void write_position(const search::LineSink& line) const override;
  void legal_moves(std::vector<std::uint32_t>& moves) const override;
  MoveName name(std::uint32_t move) const override { return {move, 0}; }

private:
  struct Ply {
    AnyPosition::Pointer position;
    std::size_t moves_so_far = 0; ///< Listed here and above.
  };

  AnyPosition& here() const { return *path_[depth_].position; }
  Draws draws_at(std::size_t depth) const;
  std::uint16_t& failure_rate(std::uint32_t move);

  AnyPosition::Traits traits_;
  bool misere_;
  Draws draws_;
  std::vector<Ply> path_; ///< Those past `depth_` are kept for their memory.
  std::size_t depth_ = 0;
  Encoder scratch_{detail::Packed{}};
  /// The history heuristic: for each player and move, how often it has lately failed to win.
  std::vector<std::uint16_t> failure_rates_;
};

} // namespace whowins::custom
