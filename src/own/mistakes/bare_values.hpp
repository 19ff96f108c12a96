// Values computed from their definitions alone, to compare with what a game's keys and parts imply.
#pragma once

#include "own/forms/calculator.hpp"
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
  /// The canonical form, without splitting into parts. That of an impartial game is a nimber.
  std::optional<const Form*> form(const AnyPosition& position);
  Calculator& calculator();

private:
  template <class Work>
  auto within_budget(std::int64_t most_moves, Work work);
  std::optional<Score> score(AnyPosition& position, std::int64_t& budget, std::size_t depth) const;
  std::optional<const Form*> form(AnyPosition& position, std::int64_t& budget, std::size_t depth);

  struct Forms {
    FormStore store{SIZE_MAX}; ///< The budget bounds its size.
    Calculator calculator{store, std::size_t{16} << 20U};
    std::unordered_map<Key, const Form*, KeyHash> by_encoding;
  };

  bool misere_;
  std::int64_t moves_left_;
  std::unique_ptr<Forms> forms_; ///< Null until a game with parts needs them.
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
