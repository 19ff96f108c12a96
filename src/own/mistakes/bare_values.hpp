// Values by their definitions, to hold a game's hints against.
#pragma once

#include "own/search/probe_search.hpp"

#include <unordered_map>

namespace whowins::own {

/// Minimax, which trusts no encoding. Each move costs one of the budget, without which it gives
/// nothing.
std::optional<Score> bare_score(AnyPosition& position, bool misere, std::int64_t& budget,
                                std::size_t depth = 0);

/// Grundy values without splitting.
class BareGrundy {
public:
  std::optional<std::uint32_t> of(AnyPosition& position, std::int64_t& budget,
                                  std::size_t depth = 0);

private:
  std::unordered_map<Key, std::uint32_t, KeyBits> known_;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
