// Values computed from their definitions alone, to compare with what a game's keys and parts imply.
#pragma once

#include "own/position.hpp"
#include "search/cursor.hpp"

#include <unordered_map>

namespace whowins::own {

/// It works only on small positions. Each call may make a bounded number of moves, and all calls
/// share one budget. A value that would cost more is not given.
class BareValues {
public:
  BareValues(bool misere, std::int64_t moves) : misere_(misere), moves_left_(moves) {}

  /// Minimax without a table, so that it trusts no encoding.
  std::optional<Score> score(const AnyPosition& position);
  /// The Grundy value, without splitting into parts.
  std::optional<std::uint32_t> grundy(AnyPosition& position);

private:
  template <class Work>
  auto within_budget(std::int64_t most_moves, Work work);
  std::optional<Score> score(AnyPosition& position, std::int64_t& budget, std::size_t depth) const;
  std::optional<std::uint32_t> grundy(AnyPosition& position, std::int64_t& budget,
                                      std::size_t depth);

  bool misere_;
  std::int64_t moves_left_;
  std::unordered_map<Key, std::uint32_t, KeyHash> grundies_;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
